import { wordPoints } from "../scoring/index.ts";
import type { Rules, Taste, Word } from "../scoring/index.ts";

/** A word is weighed as it would be in a poem of this length. */
export const LIKING_LENGTH = 10;
/** The shares of a pool that lie under "none" and under "full" liking. */
const FLOOR = 0.15;
const CEILING = 0.9;
/** Of a larger pool, about this many words are enough to find those two marks. */
const SAMPLE = 400;

/** From 0 to 1. */
export type Liking = (word: Word) => number;

/** Remembers a result for each pair of objects, for as long as both are in use. */
export function perTaste<Key extends object, Rest extends unknown[], Result>(
  compute: (key: Key, taste: Taste, ...rest: Rest) => Result,
): (key: Key, taste: Taste, ...rest: Rest) => Result {
  const known = new WeakMap<Key, WeakMap<Taste, Result>>();
  return (key, taste, ...rest) => {
    const results = known.get(key) ?? new WeakMap<Taste, Result>();
    known.set(key, results);
    if (!results.has(taste)) results.set(taste, compute(key, taste, ...rest));
    return results.get(taste)!;
  };
}

/** How much a character likes a word, next to the others that are on offer. */
export function likingIn(pool: readonly Word[], taste: Taste, rules: Rules): Liking {
  const worths = new Map<Word, number>();
  const worthOf = (word: Word): number => {
    if (!worths.has(word)) worths.set(word, wordPoints(word, taste, LIKING_LENGTH, rules));
    return worths.get(word)!;
  };
  const stride = Math.ceil(pool.length / SAMPLE);
  const sorted = pool
    .filter((_, index) => index % stride === 0)
    .map(worthOf)
    .sort((a, b) => a - b);
  const [low = 0, high = 0] = [FLOOR, CEILING].map((share) => sorted[Math.floor(share * sorted.length)]);
  if (high === low) return () => 0.5;
  return (word) => between0And1((worthOf(word) - low) / (high - low));
}

export function between0And1(value: number): number {
  return Math.max(0, Math.min(1, value));
}
