import Papa from "papaparse";
import type { Range } from "#schemas";
import { limit, syntax } from "./diagnostics.ts";
import { toHalfWidth } from "./half-width.ts";
import { MAX_COLUMNS } from "./limits.ts";
import { findMergeConflict, problem } from "./problem.ts";
import type { Problem } from "./tree.ts";

/** The range leaves out the line break. */
export interface Row extends Range {
  /** Without their quotation marks, and not trimmed. */
  cells: string[];
}

export interface Table {
  text: string;
  delimiter: string;
  /** Missing when no row has the key column. Rows above it are a title, and are passed over. */
  header?: Row;
  /** The header's cells, trimmed. */
  columns: string[];
  /** Those below the header, without the empty ones. */
  rows: Row[];
  problems: Problem[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a header is looked for. */
const TITLE_ROWS = 30;

function readRows(text: string, delimiter: string, problems: Problem[], preview = 0): Row[] {
  const rows: Row[] = [];
  let from = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    preview,
    step({ data: cells, errors, meta }) {
      const to = meta.cursor > from && text[meta.cursor - 1] === "\n" ? meta.cursor - 1 : meta.cursor;
      if (errors.length > 0) {
        const lineEnd = text.indexOf("\n", from);
        const cause = "A quotation mark in this row is never closed, or has more text after it.";
        problems.push(problem(syntax(cause), { from, to: lineEnd < 0 ? to : lineEnd }));
      }
      if (cells.some((cell) => cell.trim() !== "")) rows.push({ cells, from, to });
      from = meta.cursor;
    },
  });
  return rows;
}

/** Header cells match whatever their letter case, and with spaces, "_" or "-" between their words. */
export function foldColumn(name: string): string {
  return name
    .normalize("NFC")
    .toLowerCase()
    .replaceAll(/[\s_-]+/g, "");
}

/** The header is the fullest of the first rows that have the key column; a title has fewer cells. */
function findHeader(text: string, keys: string[]): { delimiter: string; header?: Row } {
  let best: { delimiter: string; header?: Row } = { delimiter: "," };
  let most = 0;
  for (const delimiter of DELIMITERS) {
    for (const row of readRows(text.slice(0, 100_000), delimiter, [], TITLE_ROWS)) {
      const names = row.cells.map(foldColumn).filter((name) => name !== "");
      if (keys.length > 0 && !keys.some((key) => names.includes(key))) continue;
      if (names.length > most) {
        best = { delimiter, header: row };
        most = names.length;
      }
      if (names.length > 1) break;
    }
  }
  return best;
}

/** Reads a CSV or TSV file as people save it. `key` is a column that the header must have, or several names for it. */
export function parseTable(text: string, key: string | readonly string[] = []): Table {
  const { delimiter, header } = findHeader(text, [key].flat().map(foldColumn));
  const conflict = findMergeConflict(text);
  const problems = conflict ? [conflict] : [];
  if (!header) return { text, delimiter, columns: [], rows: [], problems };

  if (header.cells.filter(Boolean).length > MAX_COLUMNS) {
    const cause = `A table can have at most ${MAX_COLUMNS.toLocaleString("en")} columns.`;
    return {
      text,
      delimiter,
      columns: [],
      rows: [],
      problems: [problem(limit(cause), { from: header.from, to: header.from })],
    };
  }

  const found: Problem[] = [];
  const rows = readRows(text, delimiter, found).filter((row) => row.from > header.from);
  problems.push(...found.filter(({ from }) => from >= header.from).slice(0, 100));
  return { text, delimiter, header, columns: header.cells.map((cell) => cell.trim()), rows, problems };
}

export function columnIndex(table: Table, name: string): number {
  const folded = foldColumn(name);
  return table.columns.findIndex((column) => foldColumn(column) === folded);
}

/** A cell's range, with its quotation marks. A cell past the row's end is the empty range there. */
export function cellRange(table: Table, row: Row, column: number): Range {
  let from = row.from;
  for (const [index, cell] of row.cells.entries()) {
    const isQuoted = table.text[from] === '"';
    const length = isQuoted ? cell.replaceAll('"', '""').length + 2 : cell.length;
    if (index === column) return { from: Math.min(from, row.to), to: Math.min(from + length, row.to) };
    from += length + table.delimiter.length;
  }
  return { from: row.to, to: row.to };
}

export function formatRows(rows: (string | number)[][], delimiter = ","): string {
  return Papa.unparse(rows, { delimiter, newline: "\n" });
}

export function formatRow(cells: readonly (string | number)[], delimiter = ","): string {
  return formatRows([[...cells]], delimiter);
}

/** Reads a number with a point or a comma before its fraction. "1,000" could be either, and gives undefined. */
export function readNumber(cell: string, delimiter: string): number | undefined {
  const text = toHalfWidth(cell).trim().replace("\u2212", "-");
  const isAmbiguous = delimiter !== ";" && /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text);
  const match = /^([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)\s*(%?)$/i.exec(text);
  if (!match || isAmbiguous) return undefined;
  const value = Number(match[1]!.replace(",", "."));
  // Rounding keeps 7% at exactly 0.07.
  return match[2] ? Number((value / 100).toPrecision(15)) : value;
}
