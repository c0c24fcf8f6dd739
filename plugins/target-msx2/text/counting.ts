import { rollsDice } from "#schemas";
import type { Counting, Expr } from "#schemas";
import { categoryOf } from "#vm";
import type { Declared } from "../code/declared.ts";
import { boundsOf } from "../code/ranges.ts";

/** A phrase that agrees with a number. */
export interface Counted {
  kind: "counted";
  value: Expr;
  /** Each in pieces, between which the number goes. */
  forms: string[][];
  /** The form for each size below 100, and then for each last two digits of a larger number. */
  table: number[];
  /** The widest number that takes each form, if any does. */
  widest: (string | undefined)[];
  /** False if the number is rolled, or the language's rules look at more than the table has. */
  isExact: boolean;
}

/** Where a rule turns on more than two digits, it does so at one of these. */
const ROUND_NUMBERS = [2, 3, 4, 5, 6].flatMap((zeros) =>
  Array.from({ length: 20 }, (_, index) => (index + 1) * 10 ** zeros),
);
const SMALL_NUMBERS = Array.from({ length: 200 }, (_, index) => index);

const categories = new Map<string, string>();

function keyOf(number: number): number {
  return Math.min(Math.abs(number), 100 + (Math.abs(number) % 100));
}

export function countedPiece(
  value: Expr,
  counting: Counting,
  declared: Declared,
  filter: (text: string) => string,
): Counted {
  const names = Object.keys(counting.forms);
  const formOf = (number: number): number => {
    const key = `${counting.language} ${counting.type} ${number}`;
    if (!categories.has(key)) categories.set(key, categoryOf(number, counting));
    const index = names.indexOf(categories.get(key)!);
    return index < 0 ? names.indexOf("other") : index;
  };
  const table = SMALL_NUMBERS.map(formOf);
  const { min, max } = boundsOf(value, declared);
  const samples = [
    ...SMALL_NUMBERS.flatMap((step) => [step, -step, min + step, max - step]),
    ...ROUND_NUMBERS.flatMap((size) => [size, -size]),
  ]
    .filter((number) => number >= min && number <= max)
    .sort((a, b) => String(b).length - String(a).length);
  return {
    kind: "counted",
    value,
    forms: Object.values(counting.forms).map((pieces) => filter(pieces.join("\0")).split("\0")),
    table,
    widest: names.map((_, form) => samples.find((number) => table[keyOf(number)] === form)?.toString()),
    isExact:
      !rollsDice(value) &&
      ROUND_NUMBERS.every((size) => size > Math.max(max, -min) || formOf(size) === table[keyOf(size)]),
  };
}
