import type { Op, Option, ProgramNode, Text } from "#schemas";
import { linkExpr } from "./evaluate.ts";
import type { Evaluator, Slots } from "./evaluate.ts";
import { hasEffects } from "./text.ts";

export interface LinkedOption {
  source: Option;
  when: Evaluator<boolean> | undefined;
  /** -1 without `@once`. */
  onceSlot: number;
}

/** An op with its names looked up. All steps have one shape, which keeps the run's loop fast. */
export interface Step {
  op: Op["op"];
  source: Op;
  to: number;
  /** Of the op's variable, node or once-mark. */
  slot: number;
  evaluate: Evaluator | undefined;
  options: LinkedOption[];
  /** Its text has to be filled in even when nobody reads it. */
  hasEffects: boolean;
  /** The first step from this one on that a silent run cannot pass over. */
  nextActive: number;
}

export interface LinkSlots extends Slots {
  onceSlot(id: string): number;
  titlesIn(pool: string): Text[];
}

const NO_OPTIONS: LinkedOption[] = [];

function slotOf(op: Op, slots: LinkSlots): number {
  if (op.op === "set" || op.op === "ask") return slots.variableSlot(op.variable);
  if (op.op === "jump" || op.op === "call") return slots.nodeSlot(op.node);
  return op.op === "once" ? slots.onceSlot(op.id) : -1;
}

function linkOption(source: Option, slots: LinkSlots): LinkedOption {
  return {
    source,
    when: source.when && linkExpr(source.when, slots),
    onceSlot: source.once ? slots.onceSlot(source.id) : -1,
  };
}

function textsOf(op: Op, slots: LinkSlots): Text[] {
  if (op.op === "choice") return op.options.map(({ text }) => text);
  if (op.op === "offer") return slots.titlesIn(op.pool);
  return "text" in op ? [op.text] : [];
}

function linkOp(op: Op, slots: LinkSlots): Step {
  let evaluate: Evaluator | undefined;
  if (op.op === "set") evaluate = linkExpr(op.value, slots);
  if (op.op === "unless") evaluate = linkExpr(op.when, slots);
  return {
    op: op.op,
    source: op,
    to: "to" in op ? op.to : -1,
    slot: slotOf(op, slots),
    evaluate,
    options: op.op === "choice" ? op.options.map((option) => linkOption(option, slots)) : NO_OPTIONS,
    hasEffects: textsOf(op, slots).some(hasEffects),
    nextActive: 0,
  };
}

export function linkNode(node: ProgramNode, slots: LinkSlots): Step[] {
  const steps = node.code.map((op) => linkOp(op, slots));
  let nextActive = steps.length;
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    const onlyShows = step.op === "line" || step.op === "direct" || step.op === "ask";
    if (!onlyShows || step.hasEffects) nextActive = index;
    step.nextActive = nextActive;
  }
  return steps;
}
