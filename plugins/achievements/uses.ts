import { cellRange, columnIndex, parseTable } from "#language";
import type { NameUse, UseQuery } from "#schemas";
import { findTable } from "./table.ts";

/** The expressions of a cell: all of it, or each side of each change in a reward. */
const PIECES = { when: /[^]+/g, progress: /[^]+/g, reward: /(?:"[^"]*"|[=!<>]=|(?![-+]?=)[^;])+/g };

export function findUses({ files, inFormula }: UseQuery): NameUse[] {
  const file = findTable(files.texts);
  if (file === undefined) return [];
  const table = parseTable(files.texts.get(file)!, "id");
  return Object.entries(PIECES).flatMap(([name, pieces]) => {
    const column = columnIndex(table, name);
    return table.rows.flatMap((row) => {
      const cell = row.cells[column] ?? "";
      const start = cellRange(table, row, column).from;
      // In a quoted cell, each quotation mark is written twice.
      const place = (offset: number): number =>
        start + (table.text[start] === '"' ? 1 + cell.slice(0, offset).replaceAll('"', '""').length : offset);
      return [...cell.matchAll(pieces)].flatMap(({ 0: text, index }) =>
        inFormula(text).map(({ from, to }): NameUse => ({
          file,
          use: "read",
          from: place(index + from),
          to: place(index + to),
        })),
      );
    });
  });
}
