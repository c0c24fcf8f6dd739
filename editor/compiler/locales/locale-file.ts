import { advice, cellRange, columnIndex, reparseTable, problem, schema, unescapeFormula } from "#language";
import type { Problem, Row, Table } from "#language";
import { foldName } from "#schemas";
import type { Place } from "#schemas";

export const LOCALE_COLUMNS = ["id", "source", "translation"] as const;

export interface LocaleRow {
  /** The source as it was when it was translated. Empty when the file does not say. */
  source: string;
  translation: string;
  row: Row;
}

export interface LocaleFile {
  table: Table;
  /** -1 for a column that the file lacks. */
  columns: Record<(typeof LOCALE_COLUMNS)[number], number>;
  /** By `rowKey`. */
  rows: ReadonlyMap<string, LocaleRow>;
  problems: Problem[];
}

const NAMED_ROW =
  /^(?:(?:title|subtitle|credits)$|(?:title|cast|kind|puzzle|player|gallery|level|outcome)\.)/i;

/** An id that holds a name matches as names do. A line's id may come from another tool, and matches exactly. */
export function rowKey(id: string): string {
  return NAMED_ROW.test(id) ? foldName(id) : id;
}

function headerProblems({ text, header }: Table, columns: LocaleFile["columns"]): Problem[] {
  if (text.trim() === "" || (columns.id >= 0 && columns.translation >= 0)) return [];
  const cause = `This file has no column called "${columns.id < 0 ? "id" : "translation"}".`;
  const fix = advice(`Start it with the row ${LOCALE_COLUMNS.join(",")}`);
  return [problem(schema(cause), header ?? { from: 0, to: 0 }, [fix])];
}

/** Reads a file of locales/, or one that comes back from a translator. With an `earlier` version, only changed rows are parsed. */
export function readLocaleFile(text: string, earlier?: Table): LocaleFile {
  const table = reparseTable(earlier, text, "id");
  const columns = {
    id: columnIndex(table, "id"),
    source: columnIndex(table, "source"),
    translation: columnIndex(table, "translation"),
  };
  const problems = [...table.problems, ...headerProblems(table, columns)];
  const rows = new Map<string, LocaleRow>();
  for (const row of table.rows) {
    const cell = (column: number): string => unescapeFormula(row.cells[column]?.trim() ?? "");
    const id = cell(columns.id);
    // A line of a script cannot hold a line break, but a spreadsheet's cell can.
    const translation = cell(columns.translation).replaceAll("\n", "[br]");
    const key = rowKey(id);
    const other = rows.get(key)?.translation;
    if (id === "" && translation && columns.id >= 0) {
      const cause = "This row has a translation and no id, so it belongs to no line.";
      problems.push({ ...problem(schema(cause), row), severity: "warning" });
    }
    if (id === "" || (other && !translation)) continue;
    if (row.cells.slice(table.columns.length).some((extra) => extra.trim() !== "")) {
      const cause = `This row has more cells than the header. A text that holds "${table.delimiter}" needs quotation marks around it.`;
      problems.push(problem(schema(cause), row));
      continue;
    }
    if (other && other !== translation) {
      const cause = `"${id}" is translated twice, in different words. This row is the one that plays.`;
      problems.push({
        ...problem(schema(cause), row, [advice("Delete one of the rows")]),
        severity: "warning",
      });
    }
    rows.set(key, { source: cell(columns.source), translation, row });
  }
  return { table, columns, rows, problems };
}

/** Where each filled translation cell is, by `rowKey`. */
export function placeTranslations({ rows, table, columns }: LocaleFile, path: string): Map<string, Place> {
  const { text } = table;
  const places = new Map<string, Place>();
  let line = 1;
  let lineStart = 0;
  for (const [key, { row, translation }] of [...rows].sort(([, a], [, b]) => a.row.from - b.row.from)) {
    const range = cellRange(table, row, columns.translation);
    for (
      let end = text.indexOf("\n", lineStart);
      end >= 0 && end < range.from;
      end = text.indexOf("\n", lineStart)
    ) {
      lineStart = end + 1;
      line++;
    }
    if (translation) places.set(key, { file: path, line, column: range.from - lineStart + 1, ...range });
  }
  return places;
}
