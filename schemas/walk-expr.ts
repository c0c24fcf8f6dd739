import type { Expr, Op, Text } from "./code.ts";

export function walkExpr(expr: Expr, visit: (part: Expr) => void): void {
  visit(expr);
  let parts: Expr[] = [];
  if (expr.kind === "not" || expr.kind === "negate") parts = [expr.operand];
  if (expr.kind === "binary") parts = [expr.left, expr.right];
  if (expr.kind === "function") parts = expr.args;
  if (expr.kind === "if") parts = [expr.when, expr.yes, expr.no];
  for (const part of parts) walkExpr(part, visit);
}

/** An expression and all that are inside it. */
export function partsOf(expr: Expr): Expr[] {
  const parts: Expr[] = [];
  walkExpr(expr, (part) => parts.push(part));
  return parts;
}

export function rollsDice(expr: Expr): boolean {
  return partsOf(expr).some((part) => part.kind === "function" && part.name === "random");
}

export function expressionsIn(text: Text): Expr[] {
  if (typeof text === "string") return [];
  return text.flatMap((part) => {
    if (typeof part === "string" || part.kind === "mark") return [];
    return part.kind === "insert"
      ? [part.value]
      : [part.when, ...expressionsIn(part.yes), ...expressionsIn(part.no)];
  });
}

/** Each expression of an op, with the line that it is on. */
export function expressionsOf(op: Op): { expr: Expr; at: number }[] {
  const on = (at: number, list: (Expr | undefined)[]): { expr: Expr; at: number }[] =>
    list.flatMap((expr) => (expr ? [{ expr, at }] : []));
  if (op.op === "choice")
    return op.options.flatMap(({ at, when, text }) => on(at, [when, ...expressionsIn(text)]));
  if ("text" in op) return on(op.at, expressionsIn(op.text));
  if (op.op === "unless") return on(op.at, [op.when]);
  return op.op === "set" ? on(op.at, [op.value]) : [];
}
