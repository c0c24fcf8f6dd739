import { diceFor, readerOf } from "#poetry/puzzles";
import type { Puzzle } from "#schemas";
import type { Config } from "../modifiers/scope.ts";
import type { PoemType } from "../types.ts";
import { MAKERS } from "./make.ts";

/** What a quick player does in a second. Picking any faster counts as rushing. */
const PER_SECOND = { wordsRead: 5, presses: 1, keys: 4 };

/** The seconds that a quick player needs to read all that a puzzle offers, enter a poem and hand it in. */
function secondsNeeded({ type, config: untyped }: Puzzle): number {
  const { rules } = MAKERS[type as PoemType];
  const config = untyped as Config;
  const answer = rules.attempt(config, readerOf(config, undefined), 0, diceFor(config.seed));
  const { wordsRead = 0, presses = 0, keys = 0 } = rules.effort(config, answer);
  return Math.ceil(
    wordsRead / PER_SECOND.wordsRead + (presses + 1) / PER_SECOND.presses + keys / PER_SECOND.keys,
  );
}

/** The time limit that a player gets. It is never shorter than the puzzle takes. */
export function timeAllowed(puzzle: Puzzle): number | undefined {
  const limit = (puzzle.config as Config).twists?.seconds;
  return limit === undefined ? undefined : Math.max(limit, secondsNeeded(puzzle));
}
