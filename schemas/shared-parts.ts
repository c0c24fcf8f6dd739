import type { Program } from "./program.ts";

/** A setting of a puzzle's config or a feature's data: the index of its holder, and its key. */
type Place = [holder: number, key: string];

/** A program as an export stores it. What puzzles and features have in common, such as the word sheets, stands once. */
export interface PackedProgram extends Program {
  /** Each setting that was left out, and the one that it equals. */
  repeats?: [copy: Place, original: Place][];
}

/** In characters of JSON. A shorter setting is no longer than the note that would replace it. */
const SHORTEST = 40;

function holdersOf({ puzzles, features = [] }: Program): unknown[] {
  return [...puzzles.map(({ config }) => config), ...features.map(({ data }) => data)];
}

export function packProgram(program: Program): PackedProgram {
  const originals = new Map<string, Place>();
  const repeats: PackedProgram["repeats"] = [];
  const holders = holdersOf(program).map((holder, index) => {
    if (typeof holder !== "object" || holder === null || Array.isArray(holder)) return holder;
    const own = Object.entries(holder).filter(([key, value]) => {
      const text = JSON.stringify(value) ?? "";
      const original = originals.get(text);
      if (original) repeats.push([[index, key], original]);
      else if (text.length >= SHORTEST) originals.set(text, [index, key]);
      return !original;
    });
    return Object.fromEntries(own);
  });
  if (repeats.length === 0) return program;
  const { puzzles, features } = program;
  return {
    ...program,
    puzzles: puzzles.map((puzzle, index) => ({ ...puzzle, config: holders[index] })),
    features: features?.map((feature, index) => ({ ...feature, data: holders[puzzles.length + index] })),
    repeats,
  };
}

/** Fills in a program that has just been parsed. */
export function unpackProgram({ repeats = [], ...program }: PackedProgram): Program {
  const holders = holdersOf(program) as Record<string, unknown>[];
  for (const [[copy, key], [original, originalKey]] of repeats)
    holders[copy]![key] = holders[original]![originalKey];
  return program;
}
