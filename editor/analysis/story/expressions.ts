import { expressionsIn, partsOf } from "#schemas";
import type { Expr, Op, Program, Text } from "#schemas";

/** The expressions that decide where play goes from an op. */
export function conditionsOf(op: Op): Expr[] {
  if (op.op === "unless") return [op.when];
  return op.op === "choice" ? op.options.flatMap(({ when }) => when ?? []) : [];
}

function textsOf(op: Op): Text[] {
  if (op.op === "choice") return op.options.map(({ text }) => text);
  return "text" in op ? [op.text] : [];
}

/** The expressions of a story, by what they are for. */
export function exprsOf(program: Program): { deciding: Expr[]; shown: Expr[]; sets: (Op & { op: "set" })[] } {
  const deciding = program.pools.flatMap(({ members }) => members.map(({ weight }) => weight));
  const shown: Expr[] = [];
  const sets: (Op & { op: "set" })[] = [];
  for (const node of program.nodes) {
    if (node.when) deciding.push(node.when);
    shown.push(...expressionsIn(node.title));
    for (const op of node.code) {
      if (op.op === "line" && typeof op.text === "string") continue;
      if (op.op === "set") sets.push(op);
      deciding.push(...conditionsOf(op));
      shown.push(...textsOf(op).flatMap(expressionsIn));
    }
  }
  return { deciding, shown, sets };
}

/** The parts that an "and" joins. */
export function conjuncts(expr: Expr): Expr[] {
  return expr.kind === "binary" && expr.operator === "and"
    ? [...conjuncts(expr.left), ...conjuncts(expr.right)]
    : [expr];
}

export const COMPARISONS = {
  "==": { negated: "!=", mirrored: "==" },
  "!=": { negated: "==", mirrored: "!=" },
  "<": { negated: ">=", mirrored: ">" },
  "<=": { negated: ">", mirrored: ">=" },
  ">": { negated: "<=", mirrored: "<" },
  ">=": { negated: "<", mirrored: "<=" },
} as const;

export type Comparator = keyof typeof COMPARISONS;

export interface Comparison {
  operator: Comparator;
  left: Expr;
  right: Expr;
}

/** The comparison that holds when `expr` has the given truth, with any constant on its right. */
export function asComparison(expr: Expr, truth: boolean): Comparison | undefined {
  if (expr.kind === "not") return asComparison(expr.operand, !truth);
  if (expr.kind === "variable") return { operator: "==", left: expr, right: { kind: "value", value: truth } };
  if (expr.kind !== "binary" || !(expr.operator in COMPARISONS)) return undefined;
  const written = expr.operator as Comparator;
  const operator = truth ? written : COMPARISONS[written].negated;
  if (expr.left.kind !== "value") return { operator, left: expr.left, right: expr.right };
  return { operator: COMPARISONS[operator].mirrored, left: expr.right, right: expr.left };
}

/** For `@set x += by` or `-= by`: that amount, and its sign. */
export function asIncrement({ variable, value }: Op & { op: "set" }): { by: Expr; sign: 1 | -1 } | undefined {
  if (value.kind !== "binary" || (value.operator !== "+" && value.operator !== "-")) return undefined;
  if (value.left.kind !== "variable" || value.left.name !== variable) return undefined;
  return { by: value.right, sign: value.operator === "+" ? 1 : -1 };
}

export function mayDivideByZero(expr: Expr): boolean {
  return partsOf(expr).some(
    (part) =>
      part.kind === "binary" &&
      ["/", "div", "%"].includes(part.operator) &&
      (part.right.kind !== "value" || part.right.value === 0),
  );
}
