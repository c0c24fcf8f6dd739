import type { BinaryOperator, Character, Expr, FunctionName, Value } from "#schemas";
import { Halt } from "./halt.ts";
import { tidyNumber } from "./memory.ts";
import type { Memory } from "./memory.ts";
import { personaOf, traitOf } from "./persona.ts";
import { roll } from "./random.ts";

/** Expressions become closures once, with their names looked up, because simulation runs them millions of times. */
export type Evaluator<Result extends Value = Value> = (memory: Memory) => Result;

export interface Slots {
  /** Each gives -1 for a name that the story does not have. */
  variableSlot(name: string): number;
  nodeSlot(id: string): number;
  character(id: string): Character | undefined;
}

export function formatValue(value: Value): string {
  return String(typeof value === "number" ? tidyNumber(value) : value);
}

function divisor(value: number): number {
  if (value === 0) throw new Halt("divide-by-zero", "This line divides by zero.");
  return value;
}

// The compiler has checked the operands' types.
function linkBinary(operator: BinaryOperator, left: Evaluator<number>, right: Evaluator<number>): Evaluator {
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
      return (memory) => tidyNumber(left(memory) + right(memory));
    case "-":
      return (memory) => tidyNumber(left(memory) - right(memory));
    case "*":
      return (memory) => tidyNumber(left(memory) * right(memory));
    case "/":
      return (memory) => tidyNumber(left(memory) / divisor(right(memory)));
    case "div":
      return (memory) => Math.trunc(left(memory) / divisor(right(memory))) + 0;
    case "%":
      return (memory) => tidyNumber(left(memory) % divisor(right(memory)));
    case "join":
      return (memory) => formatValue(left(memory)) + formatValue(right(memory));
  }
}

function linkFunction(name: FunctionName, args: Evaluator<number>[]): Evaluator {
  switch (name) {
    case "min":
    case "max":
      return (memory) => Math[name](...args.map((argument) => argument(memory)));
    case "round":
    case "floor":
    case "ceil":
      return (memory) => Math[name](args[0]!(memory)) + 0;
    case "random":
      return (memory) => {
        const first = args[0]!(memory);
        const second = args[1]!(memory);
        return Math.min(first, second) + roll(memory, Math.abs(second - first) + 1);
      };
  }
}

function linkAny(expr: Expr, slots: Slots): Evaluator {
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
      const operand = linkAny(expr.operand, slots);
      return (memory) => !operand(memory);
    }
    case "negate": {
      const operand = linkExpr<number>(expr.operand, slots);
      return (memory) => 0 - operand(memory);
    }
    case "binary":
      return linkBinary(expr.operator, linkExpr(expr.left, slots), linkExpr(expr.right, slots));
    case "function":
      return linkFunction(
        expr.name,
        expr.args.map((argument) => linkExpr(argument, slots)),
      );
    case "if": {
      const when = linkAny(expr.when, slots);
      const yes = linkAny(expr.yes, slots);
      const no = linkAny(expr.no, slots);
      return (memory) => (when(memory) ? yes(memory) : no(memory));
    }
  }
}

export function linkExpr<Result extends Value = Value>(expr: Expr, slots: Slots): Evaluator<Result> {
  return linkAny(expr, slots) as Evaluator<Result>;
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
