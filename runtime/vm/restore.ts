import type { Program, ProgramNode, SavedAnchor, SavedMemory, SavedRun } from "#schemas";
import { findAnchors } from "./anchors.ts";
import type { LinkedProgram } from "./linked-program.ts";
import { createMachine } from "./machine.ts";
import type { Frame, Machine } from "./machine.ts";
import { copyMemory, fitValue, startingMemory } from "./memory.ts";
import type { Memory } from "./memory.ts";
import { createRenamer } from "./renames.ts";
import type { Renamer } from "./renames.ts";
import { Run } from "./run.ts";
import type { Story } from "./story.ts";

export type Restored =
  /** `current()` or `next()` gives the event at which it was saved. */
  | { resumed: "exactly"; run: Run }
  /** Its place is gone. It starts `node` again; `depth` is that node's index in the save's frames. */
  | { resumed: "at-node-start"; run: Run; node: string; depth: number }
  /** That node is gone too. */
  | { resumed: "never"; node: string };

/** With `later`, the saved state lists only what differs from that. */
function restoreMemory(linked: LinkedProgram, saved: SavedMemory, rename: Renamer, later?: Memory): Memory {
  const { variables } = linked.program;
  const memory = later ? copyMemory(later) : startingMemory(variables, 1);
  memory.random = saved.random | 0 || 1;
  memory.playthrough = saved.playthrough ?? memory.playthrough;
  for (const [name, value] of saved.values) {
    const slot = linked.variableSlot(rename("variable", name));
    if (slot >= 0) memory.values[slot] = fitValue(variables[slot]!, value);
  }
  for (const [node, count] of saved.visits) {
    const slot = linked.nodeSlot(rename("scene", node));
    if (slot >= 0) memory.visits.set(slot, count);
  }
  for (const id of saved.used) memory.used.set(linked.onceSlot(id), later ? 0 : 1);
  return memory;
}

/** The state at the entry of each frame, outermost first. */
function restoreEntries({ linked, memory }: Machine, { frames }: SavedRun, rename: Renamer): Memory[] {
  const entries: Memory[] = [];
  for (const { entry, isPartial } of frames.toReversed())
    entries.push(restoreMemory(linked, entry, rename, isPartial && (entries.at(-1) ?? memory)));
  return entries.reverse();
}

/** Whether the op at `pc` can still be the call that led into a node. */
function leadsTo(linked: LinkedProgram, node: ProgramNode, pc: number, called: string): boolean {
  const op = node.code[pc];
  if (op?.op === "call") return op.node === called;
  if (op?.op !== "draw" && op?.op !== "offer") return false;
  // A node that has left the pool since, or the story, is dealt with as the next frame.
  return linked.program.pools.some(({ id }) => id === op.pool) || linked.nodeSlot(called) < 0;
}

/** For each program, the node of every line that a save may follow there. */
const homes = new WeakMap<Program, Map<string, number>>();

/** A line that moved to another node is followed only if play jumps there: a called node would run out. */
function indexHomes({ nodes, start }: Program): Map<string, number> {
  const jumpedTo = new Set([
    start,
    ...nodes.flatMap(({ code }) => code.flatMap((op) => (op.op === "jump" ? op.node : []))),
  ]);
  const index = new Map<string, number>();
  for (const [slot, { id, code }] of nodes.entries()) {
    for (const op of jumpedTo.has(id) ? code : []) {
      for (const line of op.op === "choice" ? op.options : [op]) if ("id" in line) index.set(line.id, slot);
    }
  }
  return index;
}

function findMoved(program: Program, anchors: readonly SavedAnchor[]): number {
  if (!homes.has(program)) homes.set(program, indexHomes(program));
  const slots = anchors.flatMap(({ id }) => homes.get(program)!.get(id) ?? []);
  return slots.length > 0 ? Math.min(...slots) : -1;
}

function restoreFinished(machine: Machine, saved: SavedRun, rename: Renamer): Restored {
  const node = rename("scene", saved.frames.at(-1)?.node ?? "");
  machine.node = machine.linked.nodeSlot(node);
  const source = machine.linked.program.nodes[machine.node];
  if (!source) return { resumed: "never", node };
  machine.pc = source.code.length;
  machine.entry = copyMemory(machine.memory);
  machine.ending = saved.ending === undefined ? undefined : source.id;
  machine.phase = saved.finished ?? "over";
  return { resumed: "exactly", run: new Run(machine) };
}

/** Resumes a saved run in a story that may have changed since. It never resumes at a wrong place. */
export function restoreRun({ linked, program }: Story, saved: SavedRun): Restored {
  const rename = createRenamer(program, saved);
  const machine = createMachine(linked, restoreMemory(linked, saved.memory, rename), true);
  if (saved.finished || saved.frames.length === 0) return restoreFinished(machine, saved, rename);

  const entries = restoreEntries(machine, saved, rename);
  let caller: Frame | undefined;
  for (const [depth, frame] of saved.frames.entries()) {
    const id = rename("scene", frame.node);
    const inner = saved.frames[depth + 1];
    const find = (slot: number): number | undefined => {
      const node = program.nodes[slot];
      const pc = node && findAnchors(node, frame.at);
      if (!node || pc === undefined) return undefined;
      return !inner || leadsTo(linked, node, pc, rename("scene", inner.node)) ? pc : undefined;
    };
    const home = linked.nodeSlot(id);
    const node = find(home) === undefined && depth === 0 ? findMoved(program, frame.at) : home;
    const pc = find(node);
    const entry = entries[depth]!;
    if (pc === undefined) {
      if (home < 0) return { resumed: "never", node: id };
      Object.assign(machine, { node: home, pc: 0, entry, caller, memory: copyMemory(entry) });
      return { resumed: "at-node-start", run: new Run(machine), node: id, depth };
    }
    Object.assign(machine, { node, pc, entry, caller });
    caller = { node, pc, entry, caller, depth: depth + 1 };
  }
  return { resumed: "exactly", run: new Run(machine) };
}
