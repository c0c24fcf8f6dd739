import type { Value } from "#schemas";
import type { DirectivePart, Expression, Step, VariableUse } from "./model.ts";

// Short ways to build the model.

export function literal(value: Value): Expression {
  return { kind: "value", value };
}

export function variable(name: string): VariableUse {
  return { kind: "variable", name };
}

export function binary(
  operator: (Expression & { kind: "binary" })["operator"],
  left: Expression,
  right: Expression,
): Expression {
  return { kind: "binary", operator, left, right };
}

const OPPOSITES = { "==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">" } as const;

export function not(operand: Expression): Expression {
  if (operand.kind === "value") return literal(!operand.value);
  if (operand.kind === "binary" && operand.operator in OPPOSITES)
    return { ...operand, operator: OPPOSITES[operand.operator as keyof typeof OPPOSITES] };
  return { kind: "not", operand };
}

/** A missing condition always holds. */
export function allOf(...conditions: (Expression | undefined)[]): Expression | undefined {
  const present = conditions.filter((condition) => condition !== undefined);
  return present.length > 0 ? present.reduce((left, right) => binary("and", left, right)) : undefined;
}

export function directive(name: string, ...parts: DirectivePart[]): Step {
  return { kind: "directive", name, parts };
}
