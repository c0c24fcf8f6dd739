import { foldName } from "#schemas";
import type { Character, Playthrough, Program, ProgramNode, Puzzle, Value } from "#schemas";
import { LinkedProgram } from "./linked-program.ts";
import { fitValue, startingMemory } from "./memory.ts";
import { seedState } from "./random.ts";
import type { Rules } from "./rules.ts";
import { Run } from "./run.ts";

export interface StartOptions {
  /** 1 unless given. */
  seed?: number;
  /** The id of a node to start at, in place of the story's start. */
  node?: string;
  /** Starting values that differ from the declared ones, by variable name. */
  values?: Iterable<readonly [string, Value]>;
  /** False makes a run faster, but it cannot be saved: it keeps no state from the entry of each node. */
  canSave?: boolean;
  playthrough?: Playthrough;
}

/** A `Program` made ready to play by the given rules. It costs little to make, and any number of runs can share one. */
export class RuledStory {
  readonly program: Program;
  readonly linked: LinkedProgram;

  constructor(program: Program, rules: Rules) {
    this.program = program;
    this.linked = new LinkedProgram(program, rules);
  }

  node(id: string): ProgramNode | undefined {
    return this.program.nodes[this.linked.nodeSlot(foldName(id))];
  }

  character(id: string): Character | undefined {
    return this.linked.character(id);
  }

  puzzle(id: string): Puzzle | undefined {
    return this.linked.puzzle(id);
  }

  start({
    seed = 1,
    node = this.program.start,
    values = [],
    canSave = true,
    playthrough,
  }: StartOptions = {}): Run {
    const { variables } = this.program;
    const memory = startingMemory(variables, seedState(seed), playthrough);
    for (const [name, value] of values) {
      const slot = this.linked.variableSlot(name);
      if (slot >= 0) memory.values[slot] = fitValue(variables[slot]!, value);
    }
    return Run.begin(this.linked, memory, foldName(node), canSave);
  }
}
