import { rangeInCell } from "#edits";
import { foldColumn, parseTable } from "#language";
import type { NameUse, UseQuery } from "#schemas";
import comboRowSchema from "../formats/json/combo-row.schema.json";
import { COMBOS_FILE } from "./files.ts";

/** The combos' table has a column of points for each character, headed by their id. */
export function findCharacterColumns({ kind, id, files }: UseQuery): NameUse[] {
  if (kind !== "character" || Object.hasOwn(comboRowSchema.properties, id)) return [];
  const table = parseTable(files.texts.get(COMBOS_FILE) ?? "", "name");
  return table.columns.flatMap((heading, column) => {
    if (foldColumn(heading) !== foldColumn(id)) return [];
    const from = table.header!.cells[column]!.indexOf(heading);
    const range = rangeInCell(table, table.header!, column, { from, to: from + heading.length });
    return { file: COMBOS_FILE, use: "read", ...range };
  });
}
