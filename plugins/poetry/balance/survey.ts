import type { PuzzleType } from "#schemas";
import type { PoemConfig, PoemRules } from "../puzzles/types.ts";
import type { Taste } from "../scoring/index.ts";

/** What can be known of a puzzle without playing it. Each function gets the config for one reader. */
export interface PoemSurvey<Config extends PoemConfig = PoemConfig> {
  /** A sentence that proves that no answer is ever complete. */
  obstacle?(config: Config): string | undefined;
  /** No answer earns more points than this. It may be too high, and must never be too low. */
  ceiling?(config: Config, taste: Taste): number;
  /** An S is in doubt, and a search for one is quick enough to follow every pause in editing. */
  isWorthSearching?(config: Config, taste: Taste): boolean;
  /** What to change, if a setting of this type is what keeps the scores low. */
  remedy?(config: Config): string | undefined;
}

export interface PoemPuzzleType extends Pick<PuzzleType, "id"> {
  rules: PoemRules;
  survey: PoemSurvey;
}

export function isPoemPuzzleType(type: PuzzleType): type is PuzzleType & PoemPuzzleType {
  return "survey" in type;
}
