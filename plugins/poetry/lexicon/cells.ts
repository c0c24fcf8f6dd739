import {
  cellRange,
  columnIndex,
  foldColumn,
  listWithOr,
  nearest,
  problem,
  replaceFix,
  schema,
  spellingFixes,
} from "#language";
import type { JsonSchema, Problem, ProblemFix, Row, Table } from "#language";
import { foldName } from "#schemas";
import type { Range } from "#schemas";
import { duplicateRow, unknownColumn } from "./diagnostics.ts";

export interface Read<Value> {
  value: Value;
  problems: Problem[];
}

/** People part the entries of a list with commas as well as spaces, and with those of their own language. */
export const LIST_ITEM = /[^\s,;|、，；｜]+/g;

/** The folded entries of a list, each once. */
export function splitList(cell: string | undefined): string[] {
  return [...new Set(cell?.match(LIST_ITEM)?.map(foldName))];
}

/** A row's schema with a column for each of a project's tags or characters. Other columns pass unchecked. */
export function withColumns(base: JsonSchema, names: readonly string[]): JsonSchema {
  const own = Object.fromEntries(names.map((name) => [name, base.additionalProperties]));
  const named = { ...base.properties, ...own };
  return { ...base, properties: named, additionalProperties: true };
}

export function cellOf(table: Table, row: Row, column: string): Range {
  const index = columnIndex(table, column);
  return index < 0 ? row : cellRange(table, row, index);
}

export function unknownColumns(table: Table, rowSchema: JsonSchema, isFor: string): Problem[] {
  const known = Object.keys(rowSchema.properties);
  const folded = new Set(known.map(foldColumn));
  const unused = known.filter((name) => columnIndex(table, name) < 0);
  return table.columns.flatMap((name, index) => {
    if (name === "" || folded.has(foldColumn(name))) return [];
    const range = cellRange(table, table.header!, index);
    return [problem(unknownColumn({ name, isFor }), range, spellingFixes({ ...range, text: name }, unused))];
  });
}

/** The problem of a cell that holds `written` where only one of a few names can stand. */
export function notOneOf(table: Table, range: Range, written: string, names: readonly string[]): Problem {
  const meant = nearest(written, names);
  const at = table.text.slice(range.from, range.to).toLowerCase().indexOf(written.toLowerCase());
  const slip = { from: range.from + at, to: range.from + at + written.length };
  const fixes = meant && at >= 0 ? [replaceFix(`Change it to "${meant}"`, slip, meant)] : [];
  return problem(schema(`"${written}" is not one of ${listWithOr(names)}.`), range, fixes);
}

export function repeatedRow(table: Table, row: Row, column: string, name: string, first?: string): Problem {
  const line = { from: row.from, to: Math.min(row.to + 1, table.text.length) };
  const fixes: ProblemFix[] = [replaceFix("Delete this row", line, "")];
  return problem(duplicateRow({ name, first }), cellOf(table, row, column), fixes);
}

/** The numbers of a record under the given names. A cell that is empty counts as 0. */
export function numbersOf(record: Record<string, unknown>, names: readonly string[]): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, typeof record[name] === "number" ? record[name] : 0]));
}
