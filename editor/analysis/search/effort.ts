import { MAX_STEPS } from "#vm";
import type { Machine } from "#vm";

/** How many options or nodes the op that a run stands at has to look through. */
export function widthOf({ linked, node, pc }: Machine): number {
  const step = linked.stepsOf(node)[pc];
  if (!step) return 0;
  if (step.op === "ending") return linked.endings().length;
  if (step.op !== "draw" && step.op !== "offer") return step.options.length;
  return "pool" in step.source ? linked.pool(step.source.pool).length : 0;
}

/** Ends a run at its next op, from inside its tracer: the way to one choice can cost more than a whole budget. */
export function cutShort(machine: Machine): void {
  machine.stepsSinceChoice = MAX_STEPS;
}
