import { mean, rankBy } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";

/** The commonest first. */
export function byFrequency(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return rankBy([...counts.keys()], (name) => counts.get(name)!);
}

/** For each tag, how far the words that were used lie above all the words that there are. */
export function leaningsOf(used: readonly Word[], all: readonly Word[]): Record<string, number> {
  const level = (words: readonly Word[], tag: string): number =>
    mean(words.map(({ tags }) => tags[tag] ?? 0));
  return Object.fromEntries(
    Object.keys(all[0]?.tags ?? {}).map((tag) => [tag, level(used, tag) - level(all, tag)]),
  );
}
