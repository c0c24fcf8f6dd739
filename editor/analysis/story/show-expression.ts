import { walkExpr } from "#schemas";
import type { BinaryOperator, Expr } from "#schemas";
import type { Run } from "#vm";
import { conjuncts } from "./expressions.ts";

const SIGNS: Partial<Record<BinaryOperator, string>> = { div: "/", join: "+" };
const LOOSEST_FIRST = [["or"], ["and"], ["==", "!=", "<", "<=", ">", ">="], ["+", "-", "join"]];
const TIGHTEST = LOOSEST_FIRST.length + 1;

/** An expression in the script's own notation. */
export function showExpr(expr: Expr, around = 0): string {
  switch (expr.kind) {
    case "value":
      return String(expr.value);
    case "variable":
      return expr.name;
    case "visits":
      return `visits(${expr.node})`;
    case "trait":
      return `${expr.character}.${expr.trait}`;
    case "not":
    case "negate":
      return (expr.kind === "not" ? "not " : "-") + showExpr(expr.operand, TIGHTEST);
    case "function":
      return `${expr.name}(${expr.args.map((arg) => showExpr(arg)).join(", ")})`;
    case "if":
      return `(${showExpr(expr.yes)} if ${showExpr(expr.when)}, else ${showExpr(expr.no)})`;
    case "binary": {
      const rank = LOOSEST_FIRST.findIndex((signs) => signs.includes(expr.operator));
      const strength = rank < 0 ? LOOSEST_FIRST.length : rank;
      const sign = SIGNS[expr.operator] ?? expr.operator;
      const text = `${showExpr(expr.left, strength)} ${sign} ${showExpr(expr.right, strength + 1)}`;
      return strength < around ? `(${text})` : text;
    }
  }
}

/** What each name in some expressions holds now, such as "coins is 2". */
export function showValues(exprs: readonly Expr[], run: Run): string {
  const facts = new Set<string>();
  for (const expr of exprs) {
    walkExpr(expr, (part) => {
      if (part.kind === "variable" || part.kind === "visits")
        facts.add(`${showExpr(part)} is ${String(run.evaluate(part))}`);
    });
  }
  return [...facts].join(", ");
}

/** Why a condition has just failed: the parts of it that do not hold, and the values in them. */
export function whyNot(when: Expr, run: Run): string {
  const failing = conjuncts(when).filter((part) => run.evaluate(part) !== true);
  // Dice fall differently the second time, so a condition that rolls them may seem to hold.
  const parts = failing.length > 0 ? failing : [when];
  const values = showValues(parts, run);
  const needs = parts.map((part) => showExpr(part, parts.length > 1 ? 1 : 0)).join(" and ");
  return `needs ${needs}${values && `; ${values}`}`;
}
