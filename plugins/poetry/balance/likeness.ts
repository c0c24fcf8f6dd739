import type { Lexicon } from "../lexicon/lexicon.ts";
import { mean, rankBy } from "../puzzles/index.ts";
import { worthOf } from "./worth.ts";

/** From here up, a poem for one of two characters is in effect a poem for both. */
export const TOO_ALIKE = 0.7;

export interface Likeness {
  pair: [string, string];
  /** The correlation of their likings over all words: 1 if they rank them alike, −1 if the other way round. */
  value: number;
  sharedLoves: string[];
}

/** Centred on 0 and of length 1, so that the product of two is their correlation. All 0 if nothing varies. */
function standardise(values: number[]): number[] {
  const middle = mean(values);
  const length = Math.sqrt(values.reduce((sum, value) => sum + (value - middle) ** 2, 0));
  return values.map((value) => (length < 1e-9 ? 0 : (value - middle) / length));
}

/** Every pair of characters, the most alike first. */
export function likenessOf({ words, tastes, rules }: Lexicon): Likeness[] {
  const all = [...words.values()];
  const profiles = [...tastes.values()].map((taste) => ({
    taste,
    likings: standardise(all.map(worthOf(taste, rules))),
  }));
  const pairs = profiles.flatMap((a, index) =>
    profiles.slice(index + 1).map((b): Likeness => ({
      pair: [a.taste.character, b.taste.character],
      value: a.likings.reduce((sum, liking, at) => sum + liking * b.likings[at]!, 0),
      sharedLoves: a.taste.loves.filter((category) => b.taste.loves.includes(category)),
    })),
  );
  return rankBy(pairs, ({ value }) => value);
}
