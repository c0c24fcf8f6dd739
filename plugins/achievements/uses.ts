import { rangeInCell } from "#edits";
import { columnIndex, parseTable } from "#language";
import type { NameUse, Range, UseQuery } from "#schemas";
import { findTable } from "./table.ts";

/** One change of a reward: its variable, its sign and its value. */
const CHANGE = /([^;=+-]+)([-+]?=)((?:"[^"]*"|[^;])+)/g;

function shifted({ from, to }: Range, by: number): Range {
  return { from: from + by, to: to + by };
}

/** Each change is read as a comparison, so that a bare value or level belongs to its variable. */
function inReward(cell: string, inFormula: UseQuery["inFormula"]): Range[] {
  return [...cell.matchAll(CHANGE)].flatMap(({ 1: variable = "", 2: sign = "", 3: value, index }) =>
    inFormula(`${variable}==(${value})`).map((range) =>
      shifted(range, range.from < variable.length ? index : index + sign.length - "==(".length),
    ),
  );
}

export function findUses({ files, inFormula }: UseQuery): NameUse[] {
  const file = findTable(files.texts);
  if (file === undefined) return [];
  const table = parseTable(files.texts.get(file)!, "id");
  return ["when", "progress", "reward"].flatMap((name) => {
    const column = columnIndex(table, name);
    return table.rows.flatMap((row) => {
      const cell = row.cells[column] ?? "";
      const ranges = name === "reward" ? inReward(cell, inFormula) : inFormula(cell);
      return ranges.map((range): NameUse => ({
        file,
        use: "read",
        ...rangeInCell(table, row, column, range),
      }));
    });
  });
}
