import { foldName } from "#schemas";
import type { Program, ProgramNode, Puzzle } from "#schemas";
import { remember } from "../remember.ts";
import { ROOM } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";

const puzzleOps = remember(({ code }: ProgramNode) => code.filter((op) => op.op === "puzzle"));

/** In the order in which the scripts first use them. Those that none uses come last. */
export function inStoryOrder({ nodes, puzzles }: Program): Puzzle[] {
  const used = nodes.flatMap(puzzleOps).flatMap((op) => puzzles.find(({ id }) => id === op.puzzle) ?? []);
  return [...new Set([...used, ...puzzles])];
}

export function nameOf({ cast }: Program, reader: string): string {
  if (reader === ROOM) return "the whole room";
  return cast.find(({ id }) => foldName(id) === reader)?.name ?? reader;
}

/**
 * Those of a puzzle's sittings that the story can come to. A poem for nobody is heard by every judge, and
 * a puzzle that no script uses yet may turn out to be for any of them.
 */
export function sittingsInUse({ nodes }: Program, sittings: readonly Sitting[]): Sitting[] {
  const readers = new Set<string>();
  for (const node of nodes)
    for (const { puzzle, character = ROOM } of puzzleOps(node))
      if (puzzle === sittings[0]?.puzzle) readers.add(foldName(character));
  const judged = sittings.filter(({ reader }) => reader !== ROOM);
  const named = judged.filter(({ reader }) => readers.has(reader));
  if (judged.length === 0 || named.length < readers.size) return [...sittings];
  return readers.size === 0 ? judged : named;
}
