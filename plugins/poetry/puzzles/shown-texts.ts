import type { ShownText } from "#schemas";
import { DESK_TEXTS, shownTexts } from "./texts.ts";
import type { Wording } from "./texts.ts";
import type { PoemConfig } from "./types.ts";

/** The rows that a locale needs for the desk, with some types' own labels. */
export function deskTexts(tables: Record<string, Wording>[]): ShownText[] {
  return shownTexts(
    [DESK_TEXTS, ...tables].flatMap((table) => Object.values(table)),
    "The labels of the poem puzzles",
  );
}

/** The rows for what the tables of reactions and combos have a player read. */
export function tableTexts({ reactions, combos }: Pick<PoemConfig, "reactions" | "combos">): ShownText[] {
  return [
    ...Object.entries(reactions).flatMap(([id, lines]) =>
      shownTexts(Object.values(lines), `What ${id} says of a poem`),
    ),
    ...shownTexts(
      combos.flatMap(({ name, hint }) => [name, hint]),
      "A combo's name or hint",
    ),
  ];
}
