import type { BinaryOperator, Character, Expr, FunctionName, Value } from "#schemas";
import { Halt } from "./halt.ts";
import type { Memory } from "./memory.ts";
import { add, multiply, quotient, remainder, subtract, tidyNumber, type Numeric } from "./numbers.ts";
import { personaOf, traitOf } from "./persona.ts";
import { roll } from "./random.ts";

/** A value before it is stored, which may be a larger whole number than any variable holds. */
export type Exact = Value | bigint;

/** Expressions become closures once, with their names looked up, because simulation runs them millions of times. */
export type Evaluator<Result extends Exact = Value> = (memory: Memory) => Result;

export interface Slots {
  /** Each gives -1 for a name that the story does not have. */
  variableSlot(name: string): number;
  nodeSlot(id: string): number;
  character(id: string): Character | undefined;
}

export function formatValue(value: Exact): string {
  return String(typeof value === "number" ? tidyNumber(value) : value);
}

function divisor(value: Numeric): Numeric {
  if (value === 0) throw new Halt("divide-by-zero", "This line divides by zero.");
  return value;
}

// The compiler has checked the operands' types.
function linkBinary(
  operator: BinaryOperator,
  left: Evaluator<Numeric>,
  right: Evaluator<Numeric>,
): Evaluator<Exact> {
  switch (operator) {
    case "or":
      return (memory) => left(memory) || right(memory);
    case "and":
      return (memory) => left(memory) && right(memory);
    case "==":
      return (memory) => left(memory) === right(memory);
    case "!=":
      return (memory) => left(memory) !== right(memory);
    case "<":
      return (memory) => left(memory) < right(memory);
    case "<=":
      return (memory) => left(memory) <= right(memory);
    case ">":
      return (memory) => left(memory) > right(memory);
    case ">=":
      return (memory) => left(memory) >= right(memory);
    case "+":
      return (memory) => add(left(memory), right(memory));
    case "-":
      return (memory) => subtract(left(memory), right(memory));
    case "*":
      return (memory) => multiply(left(memory), right(memory));
    case "/":
      return (memory) => tidyNumber(Number(left(memory)) / Number(divisor(right(memory))));
    case "div":
      return (memory) => quotient(left(memory), divisor(right(memory)));
    case "%":
      return (memory) => remainder(left(memory), divisor(right(memory)));
    case "join":
      return (memory) => formatValue(left(memory)) + formatValue(right(memory));
  }
}

function linkFunction(name: FunctionName, args: Evaluator<Numeric>[]): Evaluator<Numeric> {
  switch (name) {
    case "min":
    case "max":
      return (memory) => {
        let best = args[0]!(memory);
        for (let index = 1; index < args.length; index++) {
          const value = args[index]!(memory);
          if (name === "min" ? value < best : value > best) best = value;
        }
        return best;
      };
    case "round":
    case "floor":
    case "ceil":
      return (memory) => Math[name](Number(args[0]!(memory))) + 0;
    case "random":
      return (memory) => {
        const first = Number(args[0]!(memory));
        const second = Number(args[1]!(memory));
        return Math.min(first, second) + roll(memory, Math.abs(second - first) + 1);
      };
  }
}

function linkNumber(expr: Expr, slots: Slots): Evaluator<Numeric> {
  return linkExact(expr, slots) as Evaluator<Numeric>;
}

export function linkExact(expr: Expr, slots: Slots): Evaluator<Exact> {
  switch (expr.kind) {
    case "value": {
      const { value } = expr;
      return () => value;
    }
    case "variable": {
      const slot = slots.variableSlot(expr.name);
      return (memory) => memory.values[slot]!;
    }
    case "visits": {
      const slot = slots.nodeSlot(expr.node);
      return slot < 0 ? () => 0 : (memory) => memory.visits.get(slot);
    }
    case "trait": {
      const character = slots.character(expr.character)!;
      return (memory) =>
        traitOf(
          personaOf(character, (name) => memory.values[slots.variableSlot(name)]),
          expr.trait,
        );
    }
    case "not": {
      const operand = linkExact(expr.operand, slots);
      return (memory) => !operand(memory);
    }
    case "negate": {
      const operand = linkNumber(expr.operand, slots);
      return (memory) => subtract(0, operand(memory));
    }
    case "binary":
      return linkBinary(expr.operator, linkNumber(expr.left, slots), linkNumber(expr.right, slots));
    case "function":
      return linkFunction(
        expr.name,
        expr.args.map((argument) => linkNumber(argument, slots)),
      );
    case "if": {
      const when = linkExact(expr.when, slots);
      const yes = linkExact(expr.yes, slots);
      const no = linkExact(expr.no, slots);
      return (memory) => (when(memory) ? yes(memory) : no(memory));
    }
  }
}

export function linkExpr<Result extends Value = Value>(expr: Expr, slots: Slots): Evaluator<Result> {
  const exact = linkExact(expr, slots);
  if (expr.kind === "value" || expr.kind === "variable") return exact as Evaluator<Result>;
  return (memory) => {
    const value = exact(memory);
    return (typeof value === "bigint" ? Number(value) : value) as Result;
  };
}

/** Leaves the story's dice alone. It is undefined if it divides by zero. */
export function peek<Result>(memory: Memory, read: (memory: Memory) => Result): Result | undefined {
  const { values, visits, used, random } = memory;
  try {
    return read({ values, visits, used, random });
  } catch (error) {
    if (error instanceof Halt) return undefined;
    throw error;
  }
}
