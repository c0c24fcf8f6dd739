import { ENDINGS_FOUND, ENDING_IDS, GAME_PLUS, PLAYTHROUGHS } from "#schemas";
import type { LinkedProgram } from "./linked-program.ts";
import type { Values } from "./rules.ts";
import type { Run } from "./run.ts";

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
export function valuesAfter(finished: Run): Values {
  const run = finished.copy();
  const { linked, memory, ending = "" } = run.machine;
  const found = `${run.get(ENDING_IDS)} ${ending}`.trim().split(" ");
  for (const [name, value] of endingValues(linked, found)) run.set(name, value);
  run.set(PLAYTHROUGHS, Number(run.get(PLAYTHROUGHS)) + 1);
  linked.rules.award?.(run.machine);
  run.set(GAME_PLUS, Number(run.get(GAME_PLUS)) + 1);
  return linked.program.variables.flatMap(({ name, keep }, slot): Values =>
    keep ? [[name, memory.values[slot]!]] : [],
  );
}
