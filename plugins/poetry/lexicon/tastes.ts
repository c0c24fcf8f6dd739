import { keepLatest } from "#compiler";
import { parseTable, problem, readRecords, spellingFixes } from "#language";
import { foldName } from "#schemas";
import tasteRowSchema from "../formats/json/taste-row.schema.json";
import type { TasteRow } from "../formats/rows.ts";
import { FORM_TASTES } from "../scoring/index.ts";
import type { Taste } from "../scoring/index.ts";
import { cellOf, numbersOf, repeatedRow, splitList, unknownColumns, withColumns } from "./cells.ts";
import type { Read } from "./cells.ts";
import { unknownTaster } from "./diagnostics.ts";

// A schema is compiled once for each object, so it must not be made anew for each edit.
const rowSchemaFor = keepLatest((tags: readonly string[]) => withColumns(tasteRowSchema, tags));

/** By character id, in the table's order. A row for someone outside the cast is left out. */
export function readTastes(
  text: string,
  tags: readonly string[],
  cast: readonly string[],
): Read<Map<string, Taste>> {
  const table = parseTable(text, "character");
  const rowSchema = rowSchemaFor(tags);
  const { records, problems } = readRecords<TasteRow>(table, rowSchema);
  problems.push(...unknownColumns(table, rowSchema, "tag"));
  const tastes = new Map<string, Taste>();
  for (const { value, row } of records) {
    const character = foldName(value.character);
    if (tastes.has(character)) {
      problems.push(repeatedRow(table, row, "character", value.character));
      continue;
    }
    if (!cast.includes(character)) {
      const cell = { ...cellOf(table, row, "character"), text: value.character };
      problems.push(problem(unknownTaster(value.character), cell, spellingFixes(cell, cast)));
      continue;
    }
    tastes.set(character, {
      character,
      weights: numbersOf(value, tags),
      loves: splitList(value.loves),
      hates: splitList(value.hates),
      form: numbersOf(
        value,
        FORM_TASTES.filter((name) => name in value && !tags.includes(name)),
      ),
    });
  }
  return { value: tastes, problems };
}
