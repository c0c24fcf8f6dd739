import { ENDINGS_FOUND, ENDING_IDS, GAME_PLUS, PLAYTHROUGHS } from "#schemas";
import type { Value } from "#schemas";
import type { LinkedProgram } from "./linked-program.ts";
import type { Run } from "./run.ts";

export type Values = [name: string, value: Value][];

/** The variables that tell a story which endings have been found. An ending counts under any earlier name. */
export function endingValues(linked: LinkedProgram, found: readonly string[]): Values {
  const { variables, renames, nodes } = linked.program;
  const present = (id: string): string =>
    renames.find(({ kind, from }) => kind === "scene" && from === id)?.to ?? id;
  const ids = new Set(found.map(present).filter((id) => nodes[linked.nodeSlot(id)]?.kind === "ending"));
  return [
    [ENDINGS_FOUND, ids.size],
    [ENDING_IDS, [...ids].sort().join(" ")],
    ...variables.flatMap(({ name, seen }): Values => (seen ? [[name, ids.has(present(seen))]] : [])),
  ];
}

/** What New Game+ starts with, after a run that has reached an ending. */
export function valuesAfter(run: Run): Values {
  const { linked, memory, ending = "" } = run.machine;
  const { program } = linked;
  const found = `${run.get(ENDING_IDS)} ${ending}`.trim().split(" ");
  const values = new Map([
    ...program.variables.flatMap(({ name, keep }, slot): Values =>
      keep ? [[name, memory.values[slot]!]] : [],
    ),
    ...endingValues(linked, found),
  ]);
  for (const name of [PLAYTHROUGHS, GAME_PLUS]) values.set(name, Number(run.get(name)) + 1);
  return [...values];
}
