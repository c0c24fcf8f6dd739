import type { PoemConfig } from "../puzzles/types.ts";
import { comboPoints, findAlliteration, findCombos, findRhyme } from "../scoring/index.ts";
import type { ComboKind, Taste, Word } from "../scoring/index.ts";

/** If the whole pool does not earn one of these, no poem from it does. The others depend on word order. */
const IN_ANY_ORDER = new Set<ComboKind>(["words", "categories", "rhyme"]);

/** The most that alliteration, rhyme and combos could add to a poem that uses each of these words once. */
export function bonusCeiling(pool: readonly Word[], taste: Taste, { rules, combos }: PoemConfig): number {
  const byName = new Map<string, number>();
  for (const combo of combos) {
    if (IN_ANY_ORDER.has(combo.kind) && findCombos(pool, [combo]).length === 0) continue;
    byName.set(combo.name, Math.max(byName.get(combo.name) ?? 0, comboPoints(combo, taste)));
  }
  const bonuses = [
    findAlliteration(pool, rules.alliteration_words) ? rules.alliteration : 0,
    findRhyme(pool, rules.rhyme_words) ? rules.rhyme : 0,
    ...byName.values(),
  ];
  return bonuses.reduce((sum, points) => sum + Math.max(0, points), 0);
}
