import isEqual from "fast-deep-equal";
import type { Puzzle, PuzzlePlayer, PuzzleResult } from "#schemas";
import { configFor, playPoem, readerOf } from "../puzzles/index.ts";
import type { PoemConfig, PoemRules } from "../puzzles/index.ts";
import type { Taste } from "../scoring/index.ts";
import type { PoemPuzzleType, PoemSurvey } from "./survey.ts";

/** The reader of a poem that is for nobody in particular. */
export const ROOM = "";

/** One puzzle as it is played for one reader. It stays the same object until an edit changes that puzzle. */
export interface Sitting {
  puzzle: string;
  /** A folded id, or `ROOM`. */
  reader: string;
  taste: Taste;
  config: PoemConfig;
  rules: PoemRules;
  survey: PoemSurvey;
}

const latest = new Map<string, { config: PoemConfig; sittings: Sitting[] }>();

function seat({ id }: Puzzle, whole: PoemConfig, { rules, survey }: PoemPuzzleType): Sitting[] {
  return [...whole.judges.map(({ character }) => character), ROOM].map((reader) => {
    const config = configFor(rules, whole, reader);
    // Playing must not make that config anew each time, because the rules' caches hang on it.
    const settled = { ...rules, forReader: undefined };
    return { puzzle: id, reader, taste: readerOf(config, reader), config, rules: settled, survey };
  });
}

/** One for each judge, and last for the room. An edit to a word builds all puzzles again, but changes few. */
export function sittingsOf(puzzle: Puzzle, type: PoemPuzzleType): Sitting[] {
  const key = `${type.id} ${puzzle.id}`;
  const config = puzzle.config as PoemConfig;
  const earlier = latest.get(key);
  const sittings = earlier && isEqual(earlier.config, config) ? earlier.sittings : seat(puzzle, config, type);
  latest.set(key, { config, sittings });
  return sittings;
}

export function play(sitting: Sitting, player: PuzzlePlayer, seed = 1): PuzzleResult | undefined {
  return playPoem(sitting.rules, sitting.config, { character: sitting.reader, player, seed });
}
