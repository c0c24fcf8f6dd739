import type { Expr } from "./code.ts";

export function walkExpr(expr: Expr, visit: (part: Expr) => void): void {
  visit(expr);
  let parts: Expr[] = [];
  if (expr.kind === "not" || expr.kind === "negate") parts = [expr.operand];
  if (expr.kind === "binary") parts = [expr.left, expr.right];
  if (expr.kind === "function") parts = expr.args;
  if (expr.kind === "if") parts = [expr.when, expr.yes, expr.no];
  for (const part of parts) walkExpr(part, visit);
}
