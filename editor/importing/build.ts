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

export function call(name: string, ...args: Expression[]): Expression {
  return { kind: "call", name, args };
}

/** Rounded toward zero. */
export function truncated(number: Expression): Expression {
  const zero = literal(0);
  return binary("+", call("floor", call("max", number, zero)), call("ceil", call("min", number, zero)));
}

/** From 0 up to, but not including, 1. */
export function randomFraction(): Expression {
  return binary("/", call("random", literal(0), literal(999)), literal(1000));
}

export function assign(target: VariableUse, value: Expression): Step {
  return { kind: "set", variable: target, value };
}

export function increase(target: VariableUse, amount: number): Step {
  return assign(target, binary(amount < 0 ? "-" : "+", target, literal(Math.abs(amount))));
}
