import { mean } from "../puzzles/index.ts";
import type { Rules, Taste, Word } from "../scoring/index.ts";
import { worthOf } from "./worth.ts";

/** The share of a pool, in percent, that makes every poem a matter of trade-offs. */
export const MIX_TARGET = { easy: 30, mixed: 40, neutral: 20, trap: 10 };
export type MixKind = keyof typeof MIX_TARGET;
export const MIX_KINDS = Object.keys(MIX_TARGET) as MixKind[];

/** A word is liked when it earns this much more than the pool's usual word does by its tags alone. */
const NOTICEABLE = 1;

type Stance = "likes" | "indifferent" | "dislikes" | "misleads";

export function categoriesIn({ categories }: Word, names: readonly string[]): string[] {
  return categories.filter((category) => names.includes(category));
}

function stanceOf(taste: Taste, pool: readonly Word[], rules: Rules): (word: Word) => Stance {
  const liking = worthOf(taste, rules);
  const fromCategories = (word: Word): number =>
    categoriesIn(word, taste.loves).length * rules.loved +
    categoriesIn(word, taste.hates).length * rules.hated;
  const usual = mean(pool.map((word) => liking(word) - fromCategories(word)));
  return (word) => {
    const edge = liking(word) - usual;
    const penalty = categoriesIn(word, taste.hates).length * rules.hated;
    if (edge >= NOTICEABLE) return "likes";
    if (edge - penalty >= NOTICEABLE) return "misleads";
    return edge <= -NOTICEABLE ? "dislikes" : "indifferent";
  };
}

function kindOf(stances: readonly Stance[]): MixKind {
  const fans = stances.filter((stance) => stance === "likes").length;
  const isDisliked = stances.includes("dislikes");
  if (stances.includes("misleads") || (isDisliked && fans === 0)) return "trap";
  if (fans === 0) return "neutral";
  return fans === 1 && !isDisliked ? "easy" : "mixed";
}

/** Sorts a pool's words by how the judges feel about each. */
export function mixOf(
  pool: readonly Word[],
  judges: readonly Taste[],
  rules: Rules,
): Record<MixKind, string[]> {
  const stances = judges.map((taste) => stanceOf(taste, pool, rules));
  const mix: Record<MixKind, string[]> = { easy: [], mixed: [], neutral: [], trap: [] };
  for (const word of pool) mix[kindOf(stances.map((stance) => stance(word)))].push(word.text);
  return mix;
}
