import isEqual from "fast-deep-equal";
import { luckOf, rankBy } from "#poetry/puzzles";
import type { PoemConfig } from "#poetry/puzzles";
import type { Taste, Word } from "#poetry/scoring";

export interface Deal {
  /** Always offered. */
  fixed: Word[];
  /** What the rest is drawn from. */
  supply: Word[];
  /** Categories. */
  theme: ReadonlySet<string>;
  size: number;
  traps: number;
}

/** The shares of a pool that go to words someone loves, and to the theme. The rest is wild. */
const LOVED_SHARE = 0.45;
const THEME_SHARE = 0.4;
const FEWEST_LOVED = 3;

function hasAny({ categories }: Word, names: readonly string[]): boolean {
  return categories.some((category) => names.includes(category));
}

function isLovedBy(word: Word, { loves, hates }: Taste): boolean {
  return hasAny(word, loves) && !hasAny(word, hates);
}

/**
 * Deals a pool. It looks at categories and never at weights, and a word's luck is its own, so tuning a tag
 * or a taste's weight leaves the pool as it was.
 */
function dealPool({ fixed, supply, theme, size, traps }: Deal, { seed, judges }: PoemConfig): Word[] {
  const shuffled = rankBy(
    supply.filter(({ categories }) => !categories.includes("function")),
    ({ text }) => luckOf(text, seed),
  );
  const themed = shuffled.filter(({ categories }) => categories.some((category) => theme.has(category)));
  const themeFirst = [...themed, ...shuffled];
  const pool = new Set(fixed);
  const room = size - pool.size;
  const take = (words: Word[], count: number, suits: (word: Word) => boolean = () => true): void => {
    const goal = Math.min(size, pool.size + count);
    for (const word of words) {
      if (pool.size >= goal) return;
      if (suits(word)) pool.add(word);
    }
  };

  const lovedEach = Math.max(FEWEST_LOVED, Math.round((room * LOVED_SHARE) / (judges.length || 1)));
  for (let round = 0; round < lovedEach; round++)
    for (const judge of judges) take(themeFirst, 1, (word) => isLovedBy(word, judge));
  for (let trap = 0; trap < traps && judges.length > 0; trap++) {
    const { loves, hates } = judges[trap % judges.length]!;
    const before = pool.size;
    take(themeFirst, 1, (word) => hasAny(word, hates) && hasAny(word, loves));
    if (pool.size === before) take(themeFirst, 1, (word) => hasAny(word, hates));
  }
  take(themed, Math.round(room * THEME_SHARE));
  take(shuffled, size);
  return rankBy([...pool], ({ text }) => luckOf(text, seed + 1));
}

interface Dealt {
  terms: unknown;
  words: Word[];
  /** The pool, as indexes in `words`. */
  places: number[];
}

const dealt = new WeakMap<object, Dealt>();

function dealAlike(a: Word, b: Word): boolean {
  return a === b || (a.text === b.text && isEqual(a.categories, b.categories));
}

/** The pool of the puzzle in `file`. It is dealt again only after an edit to something that a deal looks at. */
export function poolFor(file: object, deal: Deal, config: PoemConfig): Word[] {
  const { fixed, supply, theme, size, traps } = deal;
  const leanings = config.judges.map(({ loves, hates }) => [loves, hates]);
  const terms = [fixed.length, [...theme], size, traps, config.seed, leanings];
  const words = [...fixed, ...supply];
  const earlier = dealt.get(file);
  const isSame =
    earlier?.words.length === words.length &&
    isEqual(earlier.terms, terms) &&
    words.every((word, index) => dealAlike(word, earlier.words[index]!));
  const places = isSame ? earlier.places : dealPool(deal, config).map((word) => words.indexOf(word));
  dealt.set(file, { terms, words, places });
  return places.map((place) => words[place]!);
}
