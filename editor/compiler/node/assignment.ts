import { formulaArgument, wordArgument } from "#language";
import type { DirectiveStatement, Formula } from "#language";
import type { Expr, Op, Variable } from "#schemas";
import { typeMismatch } from "../diagnostics.ts";
import { checkAs, checkFormula } from "./formula.ts";
import { resolveTarget } from "./path.ts";
import type { Scope } from "./scope.ts";
import { TYPE_WORDS, isNumber } from "./typed.ts";

function checkListValue(
  scope: Scope,
  formula: Formula,
  variable: Variable & { type: "one_of" },
): Expr | undefined {
  const value = checkAs(scope, formula, "one_of", variable);
  if (value.type === "unknown") return undefined;
  const possible =
    value.expr.kind === "variable" && value.variable?.type === "one_of" ? value.variable.values : [];
  const stranger = possible.find((word) => !variable.values.includes(word));
  if (stranger === undefined) return value.expr;
  scope.report(
    typeMismatch(`${scope.textOf(formula)} can be "${stranger}", and ${variable.name} cannot.`),
    formula,
  );
  return undefined;
}

export function compileAssignment(scope: Scope, statement: DirectiveStatement): Op | undefined {
  const operator = wordArgument(statement, "operator")!;
  const formula = formulaArgument(statement, "value")!;
  const type = formula.kind === "literal" ? checkFormula(scope, formula).type : undefined;
  const variable = resolveTarget(scope, wordArgument(statement, "variable")!, { type });
  if (!variable) {
    // The names in the value still count as uses, but a bare word may belong to the unknown variable.
    if (formula.kind !== "path") checkFormula(scope, formula);
    return undefined;
  }
  const set = (value: Expr | undefined): Op | undefined =>
    value && { op: "set", at: statement.line, variable: variable.name, value };
  const joins = operator.text === "+=" && variable.type === "text";
  if (operator.text !== "=" && !joins && !isNumber(variable.type)) {
    scope.report(
      typeMismatch(`${operator.text} needs a number, and ${variable.name} is ${TYPE_WORDS[variable.type]}.`),
      operator,
    );
    return undefined;
  }
  if (variable.type === "one_of") return set(checkListValue(scope, formula, variable));

  const value = checkAs(scope, formula, variable.type, variable);
  if (value.type === "unknown") return undefined;
  if (operator.text === "=") return set(value.expr);
  const sign = operator.text === "+=" ? "+" : "-";
  const left: Expr = { kind: "variable", name: variable.name };
  return set({ kind: "binary", operator: joins ? "join" : sign, left, right: value.expr });
}
