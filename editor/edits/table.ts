import { columnIndex, formatRow } from "#language";
import type { Row, Table } from "#language";
import type { Change } from "#schemas";

/** `row` indexes `table.rows`. One past the end, or further, is a new row. */
export interface CellEdit {
  row: number;
  column: string;
  value: string;
}

/** The line break is replaced too, so that two people who change one row at once end up with two rows. */
function replaceRow(file: string, table: Table, row: Row, cells: readonly string[]): Change {
  const insert = isBlank(cells) ? "" : `${formatRow(cells, table.delimiter)}\n`;
  return { kind: "edit", file, from: row.from, to: Math.min(row.to + 1, table.text.length), insert };
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

function padded(cells: readonly string[], length: number): string[] {
  return Array.from({ length: Math.max(length, cells.length) }, (_, index) => cells[index] ?? "");
}

/** A table that was not read to its end has rows whose ranges swallow others. */
function assertSound(file: string, table: Table): void {
  const [problem] = table.problems;
  if (problem) throw new Error(`${file} has to be mended as text first. ${problem.message}`);
}

function appendRows(file: string, table: Table, rows: string[][], earlier: Change[]): Change[] {
  const lines = rows
    .filter((cells) => !isBlank(cells))
    .map((cells) => `${formatRow(cells, table.delimiter)}\n`);
  if (lines.length === 0) return [];
  const end = table.text.length;
  const isOpen =
    /[^\n]/.test(table.text.slice(-1)) && !earlier.some((change) => "to" in change && change.to === end);
  return [{ kind: "edit", file, from: end, to: end, insert: (isOpen ? "\n" : "") + lines.join("") }];
}

/** Rewrites the header and each row whose cells come out differently. */
function reshape(file: string, table: Table, change: (cells: string[], row: number) => string[]): Change[] {
  const all = table.header ? [table.header, ...table.rows] : [];
  return all.flatMap((row, index) => {
    const cells = change(row.cells, index - 1);
    if (cells === row.cells) return [];
    const isSame = padded(row.cells, cells.length).every((cell, column) => cell === cells[column]);
    return isSame && cells.length <= row.cells.length ? [] : [replaceRow(file, table, row, cells)];
  });
}

/**
 * Sets cells, a line of the file for each row. A row that is left empty goes. Columns that the table lacks
 * are added at its right: those of `newColumns`, and any that gets a value.
 */
export function setCells(
  file: string,
  table: Table,
  edits: readonly CellEdit[],
  newColumns: readonly string[] = [],
): Change[] {
  assertSound(file, table);
  const wanted = new Set([
    ...newColumns,
    ...edits.filter(({ value }) => value !== "").map(({ column }) => column),
  ]);
  const added = [...wanted].filter((column) => columnIndex(table, column) < 0);
  const width = table.columns.length;
  const columns = [...table.columns, ...added];
  const widen = (cells: string[]): string[] =>
    padded(cells, width).toSpliced(width, 0, ...added.map(() => ""));

  const indexes = new Map<string, number>();
  const edited = new Map<number, string[]>();
  for (const { row, column, value } of edits) {
    if (!indexes.has(column)) indexes.set(column, columnIndex({ ...table, columns }, column));
    const index = indexes.get(column)!;
    if (index < 0 || (!edited.has(row) && index < width && (table.rows[row]?.cells[index] ?? "") === value))
      continue;
    if (!edited.has(row)) edited.set(row, widen(table.rows[row]?.cells ?? []));
    edited.get(row)![index] = value.replaceAll(/\r\n?/g, "\n");
  }
  const changes = reshape(file, table, (cells, row) => {
    if (added.length === 0) return edited.get(row) ?? cells;
    return row < 0 ? [...cells, ...added] : (edited.get(row) ?? widen(cells));
  });
  const fresh = [...edited].filter(([row]) => row >= table.rows.length).sort(([a], [b]) => a - b);
  const rows = [...(table.header ? [] : [columns]), ...fresh.map(([, cells]) => cells)];
  return [...changes, ...appendRows(file, table, rows, changes)];
}

export function removeRows(file: string, table: Table, rows: readonly number[]): Change[] {
  assertSound(file, table);
  return rows.flatMap((index) => (table.rows[index] ? [replaceRow(file, table, table.rows[index], [])] : []));
}

export function renameColumn(file: string, table: Table, column: string, name: string): Change[] {
  const index = columnIndex(table, column);
  if (index < 0) return [];
  assertSound(file, table);
  return reshape(file, table, (cells, row) => (row < 0 ? cells.with(index, name) : cells));
}

export function removeColumn(file: string, table: Table, column: string): Change[] {
  const index = columnIndex(table, column);
  if (index < 0) return [];
  assertSound(file, table);
  return reshape(file, table, (cells) => cells.toSpliced(index, 1));
}
