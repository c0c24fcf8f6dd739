import type { Reward } from "#schemas";
import { linkExpr } from "./evaluate.ts";
import type { Evaluator, Slots } from "./evaluate.ts";
import { Halt } from "./halt.ts";
import type { LinkedProgram } from "./linked-program.ts";
import { fitValue } from "./memory.ts";
import type { Memory } from "./memory.ts";

export interface LinkedChange {
  slot: number;
  value: Evaluator;
}

export interface LinkedAward {
  /** The slot of the variable that says it has been paid. */
  paid: number;
  when: Evaluator;
  changes: LinkedChange[];
}

export function linkReward(reward: Reward, slots: Slots): LinkedChange[] {
  return reward.map(({ variable, value }) => ({
    slot: slots.variableSlot(variable),
    value: linkExpr(value, slots),
  }));
}

/** Leaves the story's dice alone. It is undefined if it divides by zero. */
export function peek<Result>(memory: Memory, read: (memory: Memory) => Result): Result | undefined {
  const { values, visits, used, random } = memory;
  try {
    return read({ values, visits, used, random });
  } catch (error) {
    if (error instanceof Halt) return undefined;
    throw error;
  }
}

export function makeChanges({ program }: LinkedProgram, memory: Memory, changes: LinkedChange[]): void {
  for (const { slot, value } of changes)
    memory.values[slot] = fitValue(program.variables[slot]!, peek(memory, value) ?? memory.values[slot]!);
}

/** Pays each award that is due, also those that another's reward makes due. */
export function payAwards(linked: LinkedProgram, memory: Memory): void {
  for (const { paid, when, changes } of linked.awards) {
    if (memory.values[paid] === true || peek(memory, when) !== true) continue;
    memory.values[paid] = true;
    makeChanges(linked, memory, changes);
    return payAwards(linked, memory);
  }
}
