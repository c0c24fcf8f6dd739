import { rangeInCell } from "#edits";
import { foldColumn, parseTable } from "#language";
import type { NameUse, UseQuery } from "#schemas";
import comboRowSchema from "../formats/json/combo-row.schema.json";
import { COMBOS_FILE, spellPath } from "./files.ts";

/** The combos' table has a column of points for each character, headed by their id. */
export function findCharacterColumns({ kind, id, files }: UseQuery): NameUse[] {
  if (kind !== "character" || Object.hasOwn(comboRowSchema.properties, id)) return [];
  const file = spellPath(files.texts, COMBOS_FILE);
  const table = parseTable(files.texts.get(file) ?? "", "name");
  return table.columns.flatMap((heading, column) => {
    if (foldColumn(heading) !== foldColumn(id)) return [];
    const from = table.header!.cells[column]!.indexOf(heading);
    const range = rangeInCell(table, table.header!, column, { from, to: from + heading.length });
    return { file, use: "read", ...range };
  });
}
