import { cellRange, foldColumn } from "#language";
import type { Table } from "#language";
import type { Diagnostic, Range } from "#schemas";

/** The problems of each row, by its `cells` array and then by column id. "" is the row as a whole. */
export type Marks = Map<string[], Map<string, Diagnostic>>;

export interface CellPlace {
  /** -1 for the header, or above it. */
  index: number;
  /** A column's id. Missing when the range is not within one cell. */
  column?: string;
}

export function cellAtRange(table: Table, { from, to }: Range): CellPlace {
  let index = -1;
  for (let step = 2 ** 24; step >= 1; step /= 2) {
    if ((table.rows[index + step]?.from ?? Infinity) <= from) index += step;
  }
  const row = table.rows[index] ?? table.header;
  const heading = table.columns.find((_, column) => {
    const cell = cellRange(table, row!, column);
    return cell.from <= from && to <= cell.to;
  });
  return { index, column: heading ? foldColumn(heading) : undefined };
}

/** The diagnostics must be those of the tables' present text. */
export function markCells(tables: ReadonlyMap<string, Table>, diagnostics: readonly Diagnostic[]): Marks {
  const marks: Marks = new Map();
  for (const diagnostic of diagnostics) {
    const table = tables.get(diagnostic.file);
    if (!table?.header) continue;
    const { index, column = "" } = cellAtRange(table, diagnostic);
    const { cells } = table.rows[index] ?? table.header;
    const row = marks.get(cells) ?? new Map<string, Diagnostic>();
    marks.set(cells, row);
    if (row.get(column)?.severity !== "error") row.set(column, diagnostic);
  }
  return marks;
}
