import type { Award, Reward } from "#schemas";
import { linkExpr, peek } from "./evaluate.ts";
import type { Evaluator, Slots } from "./evaluate.ts";
import type { LinkedProgram } from "./linked-program.ts";
import type { Machine } from "./machine.ts";
import { fitValue } from "./memory.ts";
import type { Memory } from "./memory.ts";

export interface LinkedChange {
  slot: number;
  value: Evaluator;
}

interface LinkedAward {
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

export function makeChanges({ program }: LinkedProgram, memory: Memory, changes: LinkedChange[]): void {
  for (const { slot, value } of changes)
    memory.values[slot] = fitValue(program.variables[slot]!, peek(memory, value) ?? memory.values[slot]!);
}

/** Pays each award that is due, also those that another's reward makes due. */
function payAwards(linked: LinkedProgram, awards: LinkedAward[], memory: Memory): void {
  for (const { paid, when, changes } of awards) {
    if (memory.values[paid] === true || peek(memory, when) !== true) continue;
    memory.values[paid] = true;
    makeChanges(linked, memory, changes);
    return payAwards(linked, awards, memory);
  }
}

/** The rule that pays a story's awards. */
export function awarding(awards: readonly Award[]): (machine: Machine) => void {
  let linkedAwards: LinkedAward[] | undefined;
  return ({ linked, memory }) => {
    linkedAwards ??= awards.map(({ paid, when, reward }) => ({
      paid: linked.variableSlot(paid),
      when: linkExpr(when, linked),
      changes: linkReward(reward, linked),
    }));
    payAwards(linked, linkedAwards, memory);
  };
}
