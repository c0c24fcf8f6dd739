import { LIKING_LENGTH } from "../puzzles/liking.ts";
import { wordPoints } from "../scoring/index.ts";
import type { Rules, Taste, Word } from "../scoring/index.ts";
import { remember } from "../remember.ts";

const likings = remember((rules: Rules) =>
  remember((taste: Taste) => remember((word: Word) => wordPoints(word, taste, LIKING_LENGTH, rules))),
);

/** After an edit to one word, only that word is worked out again. */
export function worthOf(taste: Taste, rules: Rules): (word: Word) => number {
  return likings(rules)(taste);
}
