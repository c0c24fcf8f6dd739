import { MAX_STEPS } from "#vm";
import type { Machine, Run } from "#vm";

/** A way without a choice that has more steps than this is long. */
const LONG_WAY = 2000;
/** How many playthroughs have to go round the whole million steps before any is stopped sooner. */
const WITNESSES = 10;

/** A jump abandons all calls, so a loop goes through the nodes that nothing has called. */
function outermostNode({ node, caller }: Machine): number {
  let outermost = node;
  for (let frame = caller; frame; frame = frame.caller) outermost = frame.node;
  return outermost;
}

function isEndless({ machine }: Run): boolean {
  return machine.error?.code === "endless-loop";
}

/**
 * Spares a simulation a million steps in each playthrough that meets an endless loop. A long way is taken to be
 * endless in a scene where an earlier one was, unless some long way of this story has come to an end.
 */
export class LoopWatch {
  private readonly endlessIn = new Set<number>();
  private witnesses = 0;
  private longWaysEnd = false;

  /** As `Run.skipToChoice`. */
  skipToChoice(run: Run): number {
    if (this.witnesses >= WITNESSES && !this.longWaysEnd) return this.skipWarily(run);
    return this.skipInFull(run);
  }

  private skipInFull(run: Run): number {
    const options = run.skipToChoice();
    if (run.machine.stepsSinceChoice <= LONG_WAY) return options;
    if (isEndless(run)) this.witnesses++;
    else this.longWaysEnd = true;
    return options;
  }

  private skipWarily(run: Run): number {
    const { machine } = run;
    machine.stepsSinceChoice = MAX_STEPS - LONG_WAY;
    const options = run.skipToChoice();
    const node = outermostNode(machine);
    if (!isEndless(run) || this.endlessIn.has(node)) return options;

    // The run stopped between two ops, so it can go on.
    machine.error = undefined;
    machine.phase = "ready";
    machine.stepsSinceChoice = LONG_WAY;
    const later = this.skipInFull(run);
    if (isEndless(run)) this.endlessIn.add(node);
    return later;
  }
}
