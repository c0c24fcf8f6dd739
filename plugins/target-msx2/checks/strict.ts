import { foldName } from "#schemas";
import type { Complaint, Expr } from "#schemas";
import type { Declared } from "../code/declared.ts";
import { notStrict } from "../diagnostics.ts";

const CONDITIONS = [
  "day >=",
  "season ==",
  "arc_stage ==",
  "weather ==",
  "affinity >=",
  "phase ==",
  "served ==",
  "absent >=",
];

/** "aki.affinity" counts as "affinity". */
function ownName(name: string): string {
  return foldName(name.slice(name.indexOf(".") + 1));
}

function isAllowed(expr: Expr): boolean {
  if (expr.kind !== "binary") return false;
  const { operator, left, right } = expr;
  if (operator === "and") return isAllowed(left) && isAllowed(right);
  return (
    left.kind === "variable" &&
    right.kind === "value" &&
    CONDITIONS.includes(`${ownName(left.name)} ${operator}`)
  );
}

export function checkStrictCondition(expr: Expr): Complaint[] {
  if (isAllowed(expr)) return [];
  return [
    notStrict(
      `The strict profile allows these tests against a fixed value, joined by "and": ${CONDITIONS.join(", ")}.`,
    ),
  ];
}

function raises(name: string, value: Expr): boolean {
  if (value.kind !== "binary" || value.operator !== "+") return false;
  const { left, right } = value;
  return left.kind === "variable" && left.name === name && right.kind === "value" && Number(right.value) > 0;
}

export function checkStrictEffect(name: string, value: Expr, declared: Declared): Complaint[] {
  const own = ownName(name);
  if ((own === "affinity" || own === "arc_stage") && raises(name, value)) return [];
  if (own === "arc_stage" && value.kind === "value") return [];
  // A flag and an unlocked item are both a variable that becomes true.
  if (declared.variable(name)?.type === "boolean" && value.kind === "value" && value.value === true)
    return [];
  return [
    notStrict(
      "The strict profile allows four effects: raise affinity, advance arc_stage, set a flag to true, or unlock an item by setting it to true.",
    ),
  ];
}
