import { partsFromCombos, sumPoints } from "../scoring/index.ts";
import type { ScorePart, Taste, Word } from "../scoring/index.ts";
import { diceFor } from "./dice.ts";
import { between0And1, likingIn, perTaste } from "./liking.ts";
import type { Liking } from "./liking.ts";
import type { PoemConfig, PoemRules } from "./types.ts";

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** Points for workmanship: `share` of the `most` that it can earn. */
export function craft(name: string, most: number, share: number): ScorePart {
  return { source: "craft", name, words: [], points: most * between0And1(share) };
}

const likings = perTaste((config: PoemConfig, taste, pool: readonly Word[]) =>
  likingIn(pool, taste, config.rules),
);

/** `pool` is all that the puzzle offers, and is read only the first time for a config. */
export function likingOf(config: PoemConfig, taste: Taste, pool: readonly Word[]): Liking {
  return likings(config, taste, pool);
}

/** Shares out `most` points among a poem's words by how well each is liked, and adds the poem's combos. */
export function tasteParts(
  config: PoemConfig,
  words: Word[],
  taste: Taste,
  liking: Liking,
  most: number,
): ScorePart[] {
  const own = words.map((word, index): ScorePart => ({
    source: "word",
    name: word.text,
    words: [index],
    points: (most * liking(word)) / words.length,
  }));
  return [...own, ...partsFromCombos(words, taste, config.combos)];
}

/** A puzzle whose best answer earns less than this is not stretched all the way: it has a fault to show. */
const LOWEST_TOP = 70;
export const GREATEST_STRETCH = 100 / LOWEST_TOP;
const SEARCHES = [1, 0.85];

/** Puts a puzzle on its own scale: the best answer that its pieces allow for a character earns 100. */
export function onOwnScale<Config extends PoemConfig>(rules: PoemRules<Config>): PoemRules<Config> {
  const topOf = perTaste((config: Config, taste) => {
    const dice = diceFor(config.seed);
    const tops = SEARCHES.map((care) => rules.judge(config, rules.attempt(config, taste, care, dice), taste));
    return Math.max(
      LOWEST_TOP,
      ...tops.map((parts) => sumPoints(parts.filter(({ source }) => source !== "combo"))),
    );
  });
  return {
    ...rules,
    judge(config, answer, taste) {
      const stretch = 100 / topOf(config, taste);
      return rules
        .judge(config, answer, taste)
        .map((part) => (part.source === "combo" ? part : { ...part, points: part.points * stretch }));
    },
  };
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
