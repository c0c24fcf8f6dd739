import type { Rules } from "./rules.ts";
import type { Taste, Word } from "./types.ts";

/** One reason for a score. `words` are indexes in the poem. */
export interface ScorePart {
  /** "floor" takes away what even the pool's worst poem would earn. */
  source:
    | "tag"
    | "loved"
    | "hated"
    | "rare"
    | "floor"
    | "alliteration"
    | "rhyme"
    | "combo"
    | "craft"
    | "word";
  /** The tag, the category, the combo, the word or the point of craft; otherwise the same as `source`. */
  name: string;
  words: number[];
  points: number;
}

export function sumPoints(parts: readonly { points: number }[]): number {
  return parts.reduce((sum, { points }) => sum + points, 0);
}

/** What one word adds to a poem of `length` words. It does not depend on the other words. */
export function wordParts(
  word: Word,
  taste: Taste,
  length: number,
  rules: Rules,
): Omit<ScorePart, "words">[] {
  const weights = Object.entries(taste.weights);
  const parts: Omit<ScorePart, "words">[] = weights.map(([name, weight]) => ({
    source: "tag",
    name,
    points: (100 * weight * (word.tags[name] ?? 0)) / weights.length / length,
  }));
  for (const name of word.categories) {
    if (taste.loves.includes(name)) parts.push({ source: "loved", name, points: rules.loved });
    if (taste.hates.includes(name)) parts.push({ source: "hated", name, points: rules.hated });
  }
  if (word.flags.includes("rare")) parts.push({ source: "rare", name: "rare", points: rules.rare });
  return parts;
}

export function wordPoints(word: Word, taste: Taste, length: number, rules: Rules): number {
  const { panel } = taste;
  if (!panel) return sumPoints(wordParts(word, taste, length, rules));
  return sumPoints(panel.flatMap((judge) => wordParts(word, judge, length, rules))) / panel.length;
}

/** The words of a pool that please a character most and least, with the points that they add up to. */
export interface PoolScale {
  best: { words: Word[]; points: number };
  worst: { words: Word[]; points: number };
}

/** Work it out once for a puzzle and a character, and score any number of poems against it. */
export function poolScale(pool: readonly Word[], taste: Taste, length: number, rules: Rules): PoolScale {
  const ranked = pool
    .map((word) => ({ word, points: wordPoints(word, taste, length, rules) }))
    .sort((a, b) => b.points - a.points);
  const poemOf = (entries: typeof ranked): PoolScale["best"] => ({
    words: entries.map(({ word }) => word),
    points: sumPoints(entries),
  });
  return { best: poemOf(ranked.slice(0, length)), worst: poemOf(ranked.toReversed().slice(0, length)) };
}
