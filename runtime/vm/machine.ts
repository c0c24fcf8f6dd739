import type { StoryErrorCode, StoryPlace } from "./events.ts";
import type { LinkedProgram } from "./linked-program.ts";
import { copyMemory } from "./memory.ts";
import type { Memory } from "./memory.ts";

/** A node that waits for a call to come back. Frames never change, so copies of a run share them. */
export interface Frame {
  node: number;
  /** The op that made the call. */
  pc: number;
  entry: Memory | undefined;
  caller: Frame | undefined;
  depth: number;
}

/**
 * "ready": the op at `pc` has yet to run. "shown": it is a line, a direction or a question, and the run
 * goes on after it. "choosing": it is a choice, an offer or a puzzle. "ending": an ending has run out.
 */
export type Phase = "ready" | "shown" | "choosing" | "ending" | "over";

/**
 * Called before the op at `machine.pc` runs, or the node runs out. A silent run has just passed over the ops
 * from `first` up to that one.
 */
export type Tracer = (machine: Machine, first: number) => void;

/** The whole state of a playthrough. */
export interface Machine {
  linked: LinkedProgram;
  memory: Memory;
  node: number;
  pc: number;
  /** The memory as it was when this node was entered. A run that cannot be saved has none. */
  entry: Memory | undefined;
  canSave: boolean;
  caller: Frame | undefined;
  phase: Phase;
  /** The generator before the op at `pc` ran. Showing that op again rolls the same dice. */
  randomBefore: number;
  /** While choosing: the indexes of the options or outcomes, or the slots of the nodes on offer. */
  open: readonly number[];
  /** The indexes of the options that are shown locked. */
  locked: readonly number[];
  stepsSinceChoice: number;
  /** The id of the ending that was reached. */
  ending: string | undefined;
  error: { code: StoryErrorCode; message: string } | undefined;
  trace: Tracer | undefined;
}

export const NONE: readonly number[] = [];

export function createMachine(linked: LinkedProgram, memory: Memory, canSave: boolean): Machine {
  return {
    linked,
    memory,
    node: -1,
    pc: 0,
    entry: undefined,
    canSave,
    caller: undefined,
    phase: "ready",
    randomBefore: memory.random,
    open: NONE,
    locked: NONE,
    stepsSinceChoice: 0,
    ending: undefined,
    error: undefined,
    trace: undefined,
  };
}

/**
 * The search for routes makes millions of copies and keeps a few. They are bare spreads, because V8 makes every
 * object of a literal in its old space once it has seen some last, and that triples the time and the memory.
 */
export function copyMachine(machine: Machine): Machine {
  const copy = { ...machine };
  copy.memory = copyMemory(machine.memory);
  return copy;
}

export function placeOf({ linked, node, pc }: Machine): StoryPlace {
  const source = linked.program.nodes[node];
  if (!source) return { node: linked.program.start, at: 0 };
  return { node: source.id, at: (source.code[pc] ?? source.code.at(-1))?.at ?? 0 };
}
