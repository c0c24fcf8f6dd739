import type { StageState } from "#schemas";
import type { Run } from "#vm";

/**
 * A save whose line is gone resumes at the start of a node, and needs the stage as it was there. The run
 * keeps one state object for each entry, which all its copies share, so the stage can hang on that.
 */
const stages = new WeakMap<object, StageState>();

/** Innermost first. */
function* entriesOf({ machine }: Run): Generator<object> {
  if (machine.entry) yield machine.entry;
  for (let frame = machine.caller; frame?.entry; frame = frame.caller) yield frame.entry;
}

/** Records the stage for the nodes that the run has entered since its last event. */
export function noteEntryStages(run: Run, stage: StageState): void {
  for (const entry of entriesOf(run)) {
    if (stages.has(entry)) return;
    stages.set(entry, stage);
  }
}

/** Outermost first, as a save's frames are. */
export function entryStagesOf(run: Run): StageState[] {
  return [...entriesOf(run)].flatMap((entry) => stages.get(entry) ?? []).reverse();
}

export function restoreEntryStages(run: Run, saved: readonly StageState[]): void {
  for (const [depth, entry] of [...entriesOf(run)].reverse().entries()) {
    if (saved[depth]) stages.set(entry, saved[depth]);
  }
}
