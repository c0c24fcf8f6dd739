import { foldName } from "#schemas";
import type { Character, Program, Puzzle, Text } from "#schemas";
import { linkExpr } from "./evaluate.ts";
import type { Evaluator } from "./evaluate.ts";
import { linkNode } from "./link.ts";
import type { LinkSlots, Step } from "./link.ts";
import type { Rules } from "./rules.ts";

/** A node that a pool or `-> ending` may pick. */
export interface Candidate {
  slot: number;
  priority: number;
  once: boolean;
  when: Evaluator<boolean> | undefined;
  weight: Evaluator<number>;
}

/** Looks up a program's names, and links each node and pool when it is first needed. */
export class LinkedProgram implements LinkSlots {
  readonly program: Program;
  readonly rules: Rules;
  /** The id that each once-slot stands for. */
  readonly onceIds: string[] = [];
  private readonly onceSlots = new Map<string, number>();
  private readonly variableSlots = new Map<string, number>();
  private readonly nodeSlots = new Map<string, number>();
  private readonly characters = new Map<string, Character>();
  private readonly steps: (Step[] | undefined)[];
  private readonly pools = new Map<string, Candidate[]>();
  private endingCandidates: Candidate[] | undefined;

  constructor(program: Program, rules: Rules) {
    this.rules = rules;
    this.program = program;
    program.variables.forEach(({ name }, slot) => this.variableSlots.set(foldName(name), slot));
    program.nodes.forEach(({ id }, slot) => this.nodeSlots.set(id, slot));
    for (const character of program.cast) this.characters.set(foldName(character.id), character);
    this.steps = Array<Step[] | undefined>(program.nodes.length).fill(undefined);
  }

  variableSlot(name: string): number {
    return this.variableSlots.get(foldName(name)) ?? -1;
  }

  nodeSlot(id: string): number {
    return this.nodeSlots.get(id) ?? -1;
  }

  onceSlot(id: string): number {
    const slot = this.onceSlots.get(id) ?? this.onceIds.push(id) - 1;
    this.onceSlots.set(id, slot);
    return slot;
  }

  character(id: string): Character | undefined {
    return this.characters.get(foldName(id));
  }

  puzzle(id: string): Puzzle | undefined {
    return this.program.puzzles.find((puzzle) => puzzle.id === id);
  }

  stepsOf(slot: number): Step[] {
    return (this.steps[slot] ??= linkNode(this.program.nodes[slot]!, this));
  }

  pool(id: string): Candidate[] {
    let candidates = this.pools.get(id);
    if (!candidates) {
      const members = this.program.pools.find((pool) => pool.id === id)?.members ?? [];
      candidates = members.map(({ node, weight }) => this.candidate(node, linkExpr(weight, this)));
      this.pools.set(id, candidates);
    }
    return candidates;
  }

  titlesIn(pool: string): Text[] {
    return this.pool(pool).map(({ slot }) => this.program.nodes[slot]!.title);
  }

  endings(): Candidate[] {
    return (this.endingCandidates ??= this.program.endings.map((id) => this.candidate(id, () => 1)));
  }

  private candidate(id: string, weight: Evaluator<number>): Candidate {
    const slot = this.nodeSlot(id);
    const { priority, once, when } = this.program.nodes[slot]!;
    return { slot, priority, once: once === true, when: when && linkExpr(when, this), weight };
  }
}
