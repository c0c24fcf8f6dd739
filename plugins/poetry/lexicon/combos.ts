import { foldColumn, parseTable, problem, readRecords, schema } from "#language";
import type { Problem, Row, Table } from "#language";
import type { Range } from "#schemas";
import comboRowSchema from "../formats/json/combo-row.schema.json";
import type { ComboRow } from "../formats/rows.ts";
import { COMBO_KINDS, FEET } from "../scoring/index.ts";
import type { Combo } from "../scoring/index.ts";
import { cellOf, notOneOf, numbersOf, splitList, unknownColumns, withColumns } from "./cells.ts";
import type { Read } from "./cells.ts";
import { createSpeller } from "./words.ts";

export interface ComboEntry {
  combo: Combo;
  /** Where its `of` is written. */
  list: Range;
}

/** Why a combo could never be earned, if its own row shows that. */
function flawOf(
  table: Table,
  row: Row,
  { kind, of, atLeast }: Combo,
  tags: readonly string[],
): Problem | undefined {
  const list = cellOf(table, row, "of");
  const wrongAmount = (rule: string): Problem =>
    problem(schema(`Here "at_least" must be ${rule}.`), cellOf(table, row, "at_least"));
  const isList = kind === "words" || kind === "categories";
  if (of.length === 0 && (isList || kind === "arc")) {
    return problem(schema(`This combo needs its ${isList ? kind : "tag"} in the column "of".`), list);
  }
  const choices = kind === "arc" ? tags : Object.keys(FEET);
  if ((kind === "arc" || kind === "meter") && of.length > 0 && !choices.includes(of.join(" "))) {
    return notOneOf(table, list, of.join(" "), choices);
  }
  if (atLeast === undefined) return undefined;
  if (kind === "leap") return atLeast > 1 ? wrongAmount("a distance from 0 to 1") : undefined;
  if (!Number.isInteger(atLeast)) return wrongAmount("a whole number");
  return isList && atLeast > of.length
    ? wrongAmount(`${of.length} or less, as the list has no more`)
    : undefined;
}

export function readCombos(
  text: string,
  tags: readonly string[],
  cast: readonly string[],
): Read<ComboEntry[]> {
  const table = parseTable(text, "name");
  const characters = cast.filter((id) => !Object.hasOwn(comboRowSchema.properties, id));
  const rowSchema = withColumns(comboRowSchema, characters);
  const { records, problems } = readRecords<ComboRow>(table, rowSchema);
  problems.push(...unknownColumns(table, rowSchema, "character"));
  const asTag = (name: string): string => tags.find((tag) => foldColumn(tag) === foldColumn(name)) ?? name;
  const spell = createSpeller();
  const entries: ComboEntry[] = [];
  for (const { value, row } of records) {
    const kind = COMBO_KINDS.find((name) => name === value.kind.toLowerCase());
    if (!kind) {
      problems.push(notOneOf(table, cellOf(table, row, "kind"), value.kind, COMBO_KINDS));
      continue;
    }
    const combo: Combo = {
      name: spell(value.name),
      kind,
      of: kind === "arc" ? splitList(value.of).map(asTag) : splitList(value.of),
      atLeast: value.at_least,
      everyone: value.everyone ?? 0,
      points: numbersOf(
        value,
        characters.filter((id) => Object.hasOwn(value, id)),
      ),
      hint: value.hint,
    };
    const flaw = flawOf(table, row, combo, tags);
    if (flaw) problems.push(flaw);
    else entries.push({ combo, list: cellOf(table, row, "of") });
  }
  return { value: entries, problems };
}
