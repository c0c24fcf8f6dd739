import type { Op, Value } from "#schemas";
import { Halt } from "./halt.ts";
import type { Step } from "./link.ts";
import { NONE } from "./machine.ts";
import type { Machine } from "./machine.ts";
import { copyMemory, fitValue } from "./memory.ts";
import { draw, eligible } from "./pools.ts";

export const MAX_STEPS = 1_000_000;
export const MAX_CALL_DEPTH = 1000;

/** The ops at which a player can be shown something. Awards are paid there. */
export const SHOWING_OPS: ReadonlySet<Op["op"] | undefined> = new Set([
  "line",
  "direct",
  "ask",
  "choice",
  "offer",
  "puzzle",
] as const);

export function enter(machine: Machine, slot: number): void {
  const { memory } = machine;
  memory.visits.set(slot, memory.visits.get(slot) + 1);
  machine.node = slot;
  machine.pc = 0;
  if (machine.canSave) machine.entry = copyMemory(memory);
}

export function call(machine: Machine, slot: number): void {
  const { node, pc, entry, caller } = machine;
  const depth = (caller?.depth ?? 0) + 1;
  if (depth > MAX_CALL_DEPTH) {
    throw new Halt(
      "limit",
      `Scenes call one another more than ${MAX_CALL_DEPTH} deep here, and none comes back.`,
    );
  }
  machine.caller = { node, pc, entry, caller, depth };
  enter(machine, slot);
}

/** Changes a variable as the story itself does. */
export function assign(machine: Machine, slot: number, value: Value, isGain = false): void {
  const { program, rules } = machine.linked;
  const variable = program.variables[slot];
  if (!variable) return;
  const fitted = fitValue(variable, value);
  machine.memory.values[slot] =
    rules.keep && variable.keep ? rules.keep(machine, slot, fitted, isGain) : fitted;
}

function jump(machine: Machine, slot: number): void {
  machine.caller = undefined;
  enter(machine, slot);
}

function runOut(machine: Machine): void {
  const { id, kind } = machine.linked.program.nodes[machine.node]!;
  const { caller } = machine;
  if (kind === "ending") {
    machine.ending = id;
    machine.phase = "ending";
  } else if (caller) {
    machine.node = caller.node;
    machine.pc = caller.pc + 1;
    machine.entry = caller.entry;
    machine.caller = caller.caller;
  } else {
    machine.phase = "over";
  }
}

function target({ slot, source }: Step): number {
  if (slot >= 0) return slot;
  throw new Halt("unknown-scene", `No scene is called "${"node" in source ? source.node : ""}".`);
}

function offer(machine: Machine, open: readonly number[], otherwise: number): void {
  machine.open = open;
  if (open.length > 0) machine.phase = "choosing";
  else machine.pc = otherwise;
}

function openChoice(machine: Machine, step: Step): void {
  const { memory } = machine;
  const open = NONE.slice();
  let locked = NONE;
  for (let index = 0; index < step.options.length; index++) {
    const { onceSlot, when, source } = step.options[index]!;
    if (onceSlot >= 0 && memory.used.get(onceSlot) > 0) continue;
    if (!when || when(memory)) open.push(index);
    else if (source.locked) locked = [...locked, index];
  }
  machine.locked = locked;
  offer(machine, open, step.to);
}

/** The ops that pick among nodes or outcomes. */
function pick(machine: Machine, op: Op): void {
  const { linked, memory } = machine;
  if (op.op === "ending") {
    const ending = linked.endings().find(({ when }) => !when || when(memory));
    if (!ending) throw new Halt("no-ending", "No ending applies here, and there is none without a @when.");
    jump(machine, ending.slot);
  } else if (op.op === "draw") {
    const drawn = draw(linked.pool(op.pool), memory);
    if (drawn) call(machine, drawn.slot);
    else machine.pc++;
  } else if (op.op === "offer") {
    const slots = eligible(linked.pool(op.pool), memory).map(({ slot }) => slot);
    offer(machine, slots, machine.pc + 1);
  } else if (op.op === "puzzle") {
    offer(machine, [...(linked.puzzle(op.puzzle)?.outcomes.keys() ?? [])], machine.pc + 1);
  }
}

function execute(machine: Machine, step: Step): void {
  const { memory } = machine;
  switch (step.op) {
    case "choice":
      return openChoice(machine, step);
    case "set":
      assign(machine, step.slot, step.evaluate!(memory));
      machine.pc++;
      return;
    case "jump":
      return jump(machine, target(step));
    case "unless":
      machine.pc = step.evaluate!(memory) ? machine.pc + 1 : step.to;
      return;
    case "goto":
      machine.pc = step.to;
      return;
    case "line":
    case "direct":
    case "ask":
      machine.phase = "shown";
      return;
    case "once":
      machine.pc = memory.used.get(step.slot) > 0 ? step.to : machine.pc + 1;
      memory.used.set(step.slot, 1);
      return;
    case "call":
      return call(machine, target(step));
    case "return":
      return runOut(machine);
    case "end":
      machine.phase = "over";
      return;
    default:
      return pick(machine, step.source);
  }
}

/** Runs until there is something to show. A silent run passes over whatever only shows something. */
export function advance(machine: Machine, silent: boolean): void {
  while (machine.phase === "ready") {
    const steps = machine.linked.stepsOf(machine.node);
    const first = machine.pc;
    if (silent && machine.pc < steps.length) {
      const { nextActive } = steps[machine.pc]!;
      machine.stepsSinceChoice += nextActive - machine.pc;
      machine.pc = nextActive;
    }
    if (++machine.stepsSinceChoice > MAX_STEPS) {
      throw new Halt("endless-loop", "The story has gone round a million steps here without a choice.");
    }
    const { award } = machine.linked.rules;
    if (award && SHOWING_OPS.has(steps[first]?.op)) award(machine);
    machine.randomBefore = machine.memory.random;
    machine.trace?.(machine, first);
    if (machine.pc < steps.length) execute(machine, steps[machine.pc]!);
    else runOut(machine);
  }
}
