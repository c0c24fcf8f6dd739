import type { BinaryOperator } from "#schemas";
import { tidyNumber } from "#vm";
import type { Comparator } from "../story/expressions.ts";

/** The least and the greatest that a value can be. False is 0 and true is 1. */
export type Interval = readonly [number, number];

export const ANYTHING: Interval = [-Infinity, Infinity];
export const EITHER: Interval = [0, 1];

export function hull(a: Interval, b: Interval): Interval {
  return [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
}

/** Moves each end inside the bounds, as assigning to a variable does. */
export function clamp([low, high]: Interval, [min, max]: Interval): Interval {
  return [Math.min(max, Math.max(min, low)), Math.min(max, Math.max(min, high))];
}

function spanning(values: number[]): Interval {
  if (values.some(Number.isNaN)) return ANYTHING;
  return [tidyNumber(Math.min(...values)), tidyNumber(Math.max(...values))];
}

export function canHold(operator: Comparator, [a, b]: Interval, [c, d]: Interval): boolean {
  switch (operator) {
    case "==":
      return a <= d && c <= b;
    case "!=":
      return !(a === b && b === c && c === d);
    case "<":
      return a < d;
    case "<=":
      return a <= d;
    case ">":
      return b > c;
    case ">=":
      return b >= c;
  }
}

/** The part of `left` for which a comparison with `right` can hold. `step` is 1 for whole numbers, else 0. */
export function narrow(operator: Comparator, [a, b]: Interval, [c, d]: Interval, step: number): Interval {
  const below = (limit: number): number => (step ? Math.ceil(limit) - 1 : limit);
  const above = (limit: number): number => (step ? Math.floor(limit) + 1 : limit);
  switch (operator) {
    case "==":
      return [Math.max(a, c), Math.min(b, d)];
    case "!=":
      return c === d ? [a === c ? a + step : a, b === c ? b - step : b] : [a, b];
    case "<":
      return [a, Math.min(b, below(d))];
    case "<=":
      return [a, Math.min(b, d)];
    case ">":
      return [Math.max(a, above(c)), b];
    case ">=":
      return [Math.max(a, c), b];
  }
}

export function calculate(operator: BinaryOperator, [a, b]: Interval, [c, d]: Interval): Interval {
  if (operator === "+") return spanning([a + c, b + d]);
  if (operator === "-") return spanning([a - d, b - c]);
  if (operator === "*") return spanning([a * c, a * d, b * c, b * d]);
  if (operator === "%") {
    if (a === b && c === d) return spanning([a % c]);
    const largest = Math.max(Math.abs(c), Math.abs(d));
    return [Math.max(Math.min(a, 0), -largest), Math.min(Math.max(b, 0), largest)];
  }
  if (c <= 0 && d >= 0) return ANYTHING;
  const quotients = [a / c, a / d, b / c, b / d];
  return spanning(operator === "div" ? quotients.map(Math.trunc) : quotients);
}
