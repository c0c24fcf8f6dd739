import { createSpeller, splitList } from "#poetry";
import type { PoemContext } from "#poetry";
import type { Formulas } from "#schemas";
import type { CollectionRow, ModifierRow } from "../format.ts";
import { linesOf } from "../generate/files.ts";
import collectionSchema from "../json/collection-row.schema.json";
import modifierSchema from "../json/modifier-row.schema.json";
import { MODIFIER_KINDS } from "../types.ts";
import type { CollectedPoem, Modifier } from "../types.ts";
import { parseEffects } from "./parse-effects.ts";
import { TABLES } from "./sheet.ts";
import type { ReadTable } from "./sheet.ts";

export function readModifiers(
  read: ReadTable,
  context: PoemContext,
  formulas: Formulas,
  puzzles: string[],
): Modifier[] {
  const spell = createSpeller();
  const levels = new Map<string, number>();
  const modifiers = read(TABLES.modifiers, modifierSchema, (row: ModifierRow, cells): Modifier[] => {
    const { points = 0, about = "" } = row;
    const name = spell(row.name);
    const kind = cells.oneOf("kind", row.kind.replace(/^license$/i, "licence"), MODIFIER_KINDS);
    const effects = parseEffects(row.effects, cells, context);
    const when = row.when ? formulas.condition(row.when, cells.reportAt("when")) : undefined;
    const only = splitList(row.puzzles);
    for (const id of only) if (!puzzles.includes(id)) cells.fail("puzzles", `No puzzle is called "${id}".`);
    if (!kind || (row.when && !when)) return [];
    levels.set(name, (levels.get(name) ?? 0) + 1);
    return [{ name, kind, level: levels.get(name)!, effects, when, points, puzzles: only, about }];
  });
  return MODIFIER_KINDS.flatMap((kind) => modifiers.filter((modifier) => modifier.kind === kind));
}

export function readCollections(read: ReadTable, formulas: Formulas): CollectedPoem[] {
  const spell = createSpeller();
  const titles = new Set<string>();
  return read(TABLES.collections, collectionSchema, (row: CollectionRow, cells) => {
    const { title, author = "" } = row;
    const collection = spell(row.collection);
    const when = row.when ? formulas.condition(row.when, cells.reportAt("when")) : undefined;
    if (titles.has(title)) cells.fail("title", `Another poem is already called "${title}".`);
    titles.add(title);
    return row.when && !when ? [] : [{ collection, title, author, lines: linesOf(row.text), when }];
  });
}
