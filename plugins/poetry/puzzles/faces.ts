import type { Program } from "#schemas";
import type { Taste } from "../scoring/index.ts";

/** For each mood, the expressions to try in a character's sprites. */
export const FACES = {
  calm: [],
  pleased: ["happy", "smile", "smiling"],
  delighted: ["blushing", "laughing", "happy", "smile"],
  pained: ["sad", "worried"],
  appalled: ["surprised", "shocked", "sad"],
};

function isPoetic({ resources = [] }: { resources?: string[] }): boolean {
  return resources.includes("poetry.js");
}

/** The ids of those whose face a desk can show. A feature that makes its own poems holds its judges' `tastes`. */
export function judgesIn({ puzzles, features = [] }: Program): string[] {
  const tastes = features.filter(isPoetic).flatMap(({ data }) => (data as { tastes: Taste[] }).tastes);
  return [
    ...puzzles.filter(isPoetic).flatMap(({ audience = [] }) => audience),
    ...tastes.map(({ character }) => character),
  ];
}
