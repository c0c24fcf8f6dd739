import { foldName, rulesOf, scaleGains } from "#schemas";
import type { Op, PuzzleRule } from "#schemas";
import { linkReward, makeChanges } from "./awards.ts";
import type { Run } from "./run.ts";

/** Finishes a puzzle by one of its outcomes, with all that the features would do if it were really played. */
export function takeOutcome(run: Run, op: Op & { op: "puzzle" }, index: number): void {
  const { linked, memory } = run.machine;
  const { sets, gains } = linked.puzzle(op.puzzle)!.outcomes[index]!;
  const rules = rulesOf(linked.program, op.puzzle);
  const holds = ({ when, isOptional }: PuzzleRule): boolean =>
    !isOptional && (!when || run.evaluate(when) === true);
  const scaling = rules.findLast((rule) => rule.gains !== undefined && holds(rule));
  run.solve(sets, scaleGains(gains, scaling?.gains ?? 1));
  for (const rule of rules) {
    if (rule.changes && holds(rule)) makeChanges(linked, memory, linkReward(rule.changes, linked));
    if (rule.reader) run.set(rule.reader, foldName(op.character ?? ""));
  }
}
