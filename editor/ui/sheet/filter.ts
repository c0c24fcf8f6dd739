import { foldColumn, readNumber } from "#language";
import type { SheetModel, SheetRow } from "./model.ts";

type Test = (row: SheetRow) => boolean;

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

/** A column, a sign and a value; or else a word, or a phrase in quotes. */
const TERM = /([^\s<>=!:"]+)\s*(<=|>=|!=|[<>=:])\s*("[^"]*"|\S*)|"[^"]*"|\S+/g;

function plain(text: string): string {
  return text.replace(/^"(.*)"$/, "$1").toLowerCase();
}

function testFor([whole, heading = "", sign = "", written = ""]: RegExpMatchArray, model: SheetModel): Test {
  const column = model.columns.find(({ title }) => foldColumn(title) === foldColumn(heading));
  if (!column) {
    const sought = plain(whole);
    return (row) => model.cellsOf(row)!.some((cell) => cell.toLowerCase().includes(sought));
  }
  const value = plain(written);
  const textOf = (row: SheetRow): string => model.text(row, column).trim().toLowerCase();
  if (sign === ":") return (row) => textOf(row).includes(value);
  const limit = readNumber(value, ";");
  if (limit !== undefined) return (row) => COMPARISONS[sign]!(model.number(row, column) ?? NaN, limit);
  if (sign === "=" || sign === "!=") return (row) => (textOf(row) === value) === (sign === "=");
  // A comparison that is still being typed hides nothing.
  return () => true;
}

/** Keeps the rows that meet every term of a query such as `moon darkness > 0.5 pos = noun categories: night`. */
export function filterRows(rows: SheetRow[], query: string, model: SheetModel): SheetRow[] {
  const tests = [...query.matchAll(TERM)].map((term) => testFor(term, model));
  return tests.length === 0 ? rows : rows.filter((row) => tests.every((test) => test(row)));
}
