import type { PoemConfig } from "../puzzles/types.ts";
import { comboPoints, findAlliteration, findCombos, findRhyme } from "../scoring/index.ts";
import type { ComboKind, Taste, Word } from "../scoring/index.ts";

/** If the whole pool does not earn one of these, no poem from it does. The others depend on word order. */
const IN_ANY_ORDER = new Set<ComboKind>(["words", "categories", "rhyme"]);

/** The most that combos could add to a poem that uses each of these words once. */
export function comboCeiling(pool: readonly Word[], taste: Taste, { combos }: PoemConfig): number {
  const byName = new Map<string, number>();
  for (const combo of combos) {
    if (IN_ANY_ORDER.has(combo.kind) && findCombos(pool, [combo]).length === 0) continue;
    byName.set(combo.name, Math.max(byName.get(combo.name) ?? 0, comboPoints(combo, taste)));
  }
  return [...byName.values()].reduce((sum, points) => sum + points, 0);
}

/** The same for alliteration and rhyme. */
export function soundCeiling(pool: readonly Word[], { rules }: PoemConfig): number {
  const alliteration = findAlliteration(pool, rules.alliteration_words) ? rules.alliteration : 0;
  const rhyme = findRhyme(pool, rules.rhyme_words) ? rules.rhyme : 0;
  return Math.max(0, alliteration) + Math.max(0, rhyme);
}
