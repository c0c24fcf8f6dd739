import { nearest } from "#language";
import { COMBOS_FILE, TASTES_FILE } from "../lexicon/files.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { remember } from "../remember.ts";

/** A cell of a table, by the text in its row's key column. */
export interface Cell {
  file: string;
  key: string;
  row: string;
  column: string;
}

export function tasteCell(character: string, column: string): Cell {
  return { file: TASTES_FILE, key: "character", row: character, column };
}

/** A category that a taste or a combo names, and that no word has. */
export interface Gap {
  category: string;
  cell: Cell;
  /** The category that it may be a slip for. */
  meant?: string;
}

const categoriesOf = remember((words: Lexicon["words"]) => {
  const known = new Set<string>();
  for (const { categories } of words.values()) for (const category of categories) known.add(category);
  return known;
});

export function gapsOf({ words, tastes, combos }: Lexicon): Gap[] {
  const known = categoriesOf(words);
  const gapsIn = (categories: readonly string[], cell: Cell): Gap[] =>
    categories
      .filter((category) => !known.has(category))
      .map((category) => ({ category, cell, meant: nearest(category, known) }));
  return [
    ...[...tastes.values()].flatMap(({ character, loves, hates }) => [
      ...gapsIn(loves, tasteCell(character, "loves")),
      ...gapsIn(hates, tasteCell(character, "hates")),
    ]),
    ...combos.flatMap(({ kind, name, of }) =>
      kind === "categories" ? gapsIn(of, { file: COMBOS_FILE, key: "name", row: name, column: "of" }) : [],
    ),
  ];
}
