import { parseTable } from "./table.ts";
import type { Table } from "./table.ts";

/** Slices are compared natively, which is many times quicker than a loop over characters. */
const STRIDES = [4096, 64, 1];

function sharedLength(most: number, isSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const stride of STRIDES) {
    while (length + stride <= most && isSame(length, length + stride)) length += stride;
  }
  return length;
}

function reparseRows(before: Table, text: string, key: string | readonly string[]): Table | undefined {
  const { text: old, header, rows } = before;
  if (!header || before.problems.length > 0) return undefined;
  const most = Math.min(old.length, text.length);
  const head = sharedLength(most, (from, to) => old.slice(from, to) === text.slice(from, to));
  const tail = sharedLength(
    most - head,
    (from, to) =>
      old.slice(old.length - to, old.length - from) === text.slice(text.length - to, text.length - from),
  );
  if (head <= header.to) return undefined;

  // A row is untouched when the line breaks on both sides of it are.
  const above = rows.slice(0, rows.findLastIndex((row) => row.to < head) + 1);
  const below = rows.slice(rows.findLastIndex((row) => row.from <= old.length - tail) + 1);
  const growth = text.length - old.length;
  const from = (above.at(-1) ?? header).to;
  const changed = text.slice(from, below[0] ? below[0].from + growth : undefined);
  const part = parseTable(text.slice(0, header.to) + changed, key);
  const isSameShape = part.delimiter === before.delimiter && part.header?.to === header.to;
  if (!isSameShape || part.problems.length > 0) return undefined;

  const shifted = (moved: Table["rows"], by: number): Table["rows"] =>
    moved.map((row) => ({ cells: row.cells, from: row.from + by, to: row.to + by }));
  return {
    ...before,
    text,
    rows: above.concat(shifted(part.rows, from - header.to), shifted(below, growth)),
  };
}

/** As `parseTable`, but reads only the rows that differ from an earlier version. The others keep their `cells` arrays. */
export function reparseTable(
  before: Table | undefined,
  text: string,
  key: string | readonly string[] = [],
): Table {
  if (before?.text === text) return before;
  return (before && reparseRows(before, text, key)) ?? parseTable(text, key);
}
