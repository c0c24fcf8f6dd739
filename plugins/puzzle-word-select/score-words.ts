import { findWords, wordKey } from "#poetry";
import { configFor, judgePoem } from "#poetry/puzzles";
import { scorePoem } from "#poetry/scoring";
import type { PoemScore, Word } from "#poetry/scoring";
import type { Puzzle } from "#schemas";
import { wordSelectRules } from "./rules.ts";
import type { WordSelectConfig } from "./rules.ts";

/**
 * Scores a poem of any length as the puzzle would, for each judge to whom all its words are offered.
 * Throws the cause if it cannot.
 */
export function scoreInPuzzle(
  puzzle: Puzzle,
  texts: string[],
): { poem: Word[]; scores: (PoemScore & { id: string })[] } {
  if (puzzle.type !== "word_select")
    throw new Error(
      `"${puzzle.id}" is a puzzle of the type ${puzzle.type}. Only word_select scores a list of words.`,
    );
  const whole = { ...(puzzle.config as WordSelectConfig), pick: texts.length };
  const offered = [whole.pool, ...Object.values(whole.onlyFor)].flat();
  const poem = findWords(
    texts,
    new Map(offered.map((word) => [wordKey(word.text), word])),
    "this puzzle's pool",
  );
  if (new Set(poem).size < poem.length) throw new Error("A puzzle offers each of its words once.");
  const answer = poem.map(({ text }) => text);
  const scores = whole.judges.flatMap((taste) => {
    const config = configFor(wordSelectRules, whole, taste.character);
    if (wordSelectRules.missing(config, answer)) return [];
    const { score, grade } = judgePoem(wordSelectRules, config, answer, taste);
    const parts = wordSelectRules.judge(config, answer, taste);
    return {
      id: taste.character,
      raw: scorePoem(poem, taste, { rules: config.rules, combos: [] }).raw,
      score,
      grade,
      parts,
    };
  });
  if (scores.length === 0) throw new Error("This puzzle offers no one judge all of these words.");
  return { poem, scores };
}
