import type { Formulas, Puzzle, PuzzleRule } from "#schemas";
import { POEM_TYPES } from "../types.ts";
import type { Modifier } from "../types.ts";

/** What the journal makes of one more poem, as far as its grade tells. */
const JOURNAL: [when: string, reward: string][] = [
  ["true", "poem.count += 1"],
  ["poem.grade == S or poem.grade == A", "poem.wins += 1; poem.losses = 0"],
  ["poem.grade == B or poem.grade == C", "poem.wins = 0; poem.losses = 0"],
  ["poem.grade == D or poem.grade == F", "poem.wins = 0; poem.losses += 1"],
];

export function poemsAmong(puzzles: readonly Puzzle[]): string[] {
  return puzzles.filter(({ type }) => POEM_TYPES.some((own) => own === type)).map(({ id }) => id);
}

/** What the modifiers and the journal do to the story's variables, for play that has no desk. */
export function puzzleRulesOf(modifiers: Modifier[], formulas: Formulas, poems: string[]): PuzzleRule[] {
  if (poems.length === 0) return [];
  const scalings = modifiers.flatMap(({ kind, when, puzzles, effects }): PuzzleRule | [] => {
    const gains = effects.findLast(({ verb }) => verb === "gains");
    if (!gains) return [];
    const only = poems.filter((id) => puzzles.length === 0 || puzzles.includes(id));
    return { puzzles: only, when, gains: 1 + gains.amount / 100, isOptional: kind !== "story" };
  });
  const ignore = (): void => undefined;
  const counts = JOURNAL.map(([when, reward]): PuzzleRule => ({
    puzzles: poems,
    when: formulas.condition(when, ignore),
    changes: formulas.reward(reward, ignore),
  }));
  return [...scalings, ...counts, { puzzles: poems, reader: "poem.reader" }];
}
