import type { PuzzlePlay, PuzzlePlayer, PuzzleResult } from "#schemas";
import { diceFor, rankBy } from "./dice.ts";
import { configFor, judgePoem, readerOf } from "./judge.ts";
import type { Answer, PoemConfig, PoemRules } from "./types.ts";

/** The care of each try. Less than perfect care comes upon bonuses that a word-by-word choice misses. */
const SEARCH = Array.from({ length: 16 }, (_, index) => 1 - index * 0.02);
const TRIES: Record<PuzzlePlayer, number[]> = {
  worst: SEARCH.map((care) => -care),
  random: [0],
  casual: [0.35],
  expert: [0.7],
  best: SEARCH,
};

/** Plays a poem puzzle with no view. The answer is one that the view would take. */
export function playPoem<Config extends PoemConfig>(
  rules: PoemRules<Config>,
  whole: Config,
  { character, player, seed }: PuzzlePlay,
): (PuzzleResult & { answer: Answer }) | undefined {
  const config = configFor(rules, whole, character);
  const taste = readerOf(config, character);
  const dice = diceFor(seed);
  const results = TRIES[player]
    .map((care) => rules.attempt(config, taste, care, dice))
    .filter((answer) => rules.missing(config, answer) === undefined)
    .map((answer) => ({ answer, ...judgePoem(rules, config, answer, taste) }));
  return rankBy(results, ({ score }) => (player === "worst" ? -score : score))[0];
}
