import type { Expr, Variable } from "#schemas";
import { MAX_VISITS } from "../limits.ts";
import type { Declared } from "./declared.ts";

export interface Bounds {
  min: number;
  max: number;
}

export const SIGNED_16: Bounds = { min: -0x8000, max: 0x7fff };
const UNSIGNED_16: Bounds = { min: 0, max: 0xffff };
/** The player's arithmetic is 32 bits wide. Under half of that is allowed, so that no difference overflows. */
export const WORKING_RANGE: Bounds = { min: -1e9, max: 1e9 };

export function isWithin(inner: Bounds, outer: Bounds): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

export function fits16Bits(bounds: Bounds): boolean {
  return isWithin(bounds, SIGNED_16) || isWithin(bounds, UNSIGNED_16);
}

function spanning(...values: number[]): Bounds {
  return { min: Math.min(...values), max: Math.max(...values) };
}

/** A variable that is too wide is reported once, where it is declared, and counts as small elsewhere. */
function boundsOfVariable(variable: Variable | undefined): Bounds {
  return variable?.type === "whole" && fits16Bits(variable) ? variable : { min: 0, max: 1 };
}

function boundsOfBinary(operator: string, a: Bounds, b: Bounds): Bounds {
  const largestDivisor = Math.max(-b.min, b.max);
  switch (operator) {
    case "+":
      return { min: a.min + b.min, max: a.max + b.max };
    case "-":
      return { min: a.min - b.max, max: a.max - b.min };
    case "*":
      return spanning(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
    case "div": {
      const divisors = [b.min, b.max, -1, 1].filter(
        (value) => value !== 0 && value >= b.min && value <= b.max,
      );
      if (divisors.length === 0) return spanning(0);
      return spanning(...divisors.flatMap((by) => [Math.trunc(a.min / by), Math.trunc(a.max / by)]));
    }
    case "%":
      return spanning(
        0,
        Math.min(0, Math.max(a.min, 1 - largestDivisor)),
        Math.max(0, Math.min(a.max, largestDivisor - 1)),
      );
    default:
      return { min: 0, max: 1 };
  }
}

/** The lowest and highest that a number can be, going by the declarations alone. */
export function boundsOf(expr: Expr, declared: Declared): Bounds {
  const of = (inner: Expr): Bounds => boundsOf(inner, declared);
  switch (expr.kind) {
    case "value":
      return spanning(typeof expr.value === "number" ? expr.value : 0);
    case "variable":
      return boundsOfVariable(declared.variable(expr.name));
    case "visits":
      return { min: 0, max: MAX_VISITS };
    case "negate":
      return boundsOfBinary("-", spanning(0), of(expr.operand));
    case "binary":
      return boundsOfBinary(expr.operator, of(expr.left), of(expr.right));
    case "if":
      return spanning(...[of(expr.yes), of(expr.no)].flatMap(({ min, max }) => [min, max]));
    case "function": {
      const lows = expr.args.map((argument) => of(argument).min);
      const highs = expr.args.map((argument) => of(argument).max);
      if (expr.name === "random") return spanning(...lows, ...highs);
      const pick: (...values: number[]) => number = Math[expr.name];
      return { min: pick(...lows), max: pick(...highs) };
    }
    default:
      return { min: 0, max: 1 };
  }
}
