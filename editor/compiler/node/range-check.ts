import { advice } from "#language";
import type { Formula, Operator } from "#language";
import { outOfRange } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";
import type { Typed } from "./typed.ts";

const MIRRORED: Partial<Record<Operator, Operator>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

function canHold(operator: Operator, min: number, max: number, value: number): boolean {
  if (operator === "==") return value >= min && value <= max;
  if (operator === "<") return min < value;
  if (operator === "<=") return min <= value;
  if (operator === ">") return max > value;
  return operator === "!=" || max >= value;
}

/** Warns of a comparison between a variable and a number that its range settles. */
export function checkRange(
  scope: Scope,
  formula: Formula & { kind: "binary" },
  left: Typed,
  right: Typed,
): void {
  const isMirrored = right.expr.kind === "variable";
  const { variable, expr } = isMirrored ? right : left;
  const other = (isMirrored ? left : right).expr;
  if (expr.kind !== "variable" || !variable || !("min" in variable)) return;
  if (other.kind !== "value" || typeof other.value !== "number") return;

  const { name, min, max } = variable;
  const operator = isMirrored ? (MIRRORED[formula.operator] ?? formula.operator) : formula.operator;
  const isPossible = canHold(operator, min, max, other.value);
  if (isPossible && other.value >= min && other.value <= max) return;
  const what = isPossible ? "this always holds" : "this never holds";
  scope.report(outOfRange({ name, min, max, what }), formula, [
    advice("Change the number, or the range in project.yaml"),
  ]);
}
