import type { PuzzleResult } from "#schemas";

const LABELS: Record<string, (name: string) => string> = {
  tag: (name) => `Tag: ${name}`,
  loved: (name) => `Loves ${name}`,
  hated: (name) => `Hates ${name}`,
  combo: (name) => `Combo: ${name}`,
  word: () => "Liking for the words",
  rare: () => "Rare words",
  alliteration: () => "Alliteration",
  rhyme: () => "Rhyme",
  floor: () => "What the worst poem earns",
};

/** A part of a score, as a designer knows it. */
export function partLabel({ source, name }: Pick<PuzzleResult["parts"][number], "source" | "name">): string {
  return LABELS[source]?.(name) ?? name;
}
