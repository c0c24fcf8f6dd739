import { foldName, rulesOf, scaleGains } from "#schemas";
import type { PuzzleRule } from "#schemas";
import { linkReward, makeChanges, type LinkedChange } from "./awards.ts";
import { linkExpr, peek, type Evaluator } from "./evaluate.ts";
import type { LinkedProgram } from "./linked-program.ts";
import type { Rules } from "./rules.ts";

interface LinkedRule extends Pick<PuzzleRule, "gains" | "reader"> {
  when: Evaluator | undefined;
  changes: LinkedChange[];
}

/** No route turns an optional rule on, though each still names the reader. */
function linkRule(
  { when, isOptional, gains, changes = [], reader }: PuzzleRule,
  linked: LinkedProgram,
): LinkedRule {
  if (isOptional) return { when: undefined, changes: [], gains: undefined, reader };
  return { when: when && linkExpr(when, linked), changes: linkReward(changes, linked), gains, reader };
}

/** The rule that finishes a puzzle by one of its outcomes, with all that the features would do if it were really played. */
export function takingOutcomes(): Rules["takeOutcome"] {
  const linkedRules = new Map<string, LinkedRule[]>();
  return (run, { puzzle, character }, index) => {
    const { linked, memory } = run.machine;
    const { sets, gains } = linked.puzzle(puzzle)!.outcomes[index]!;
    const rules =
      linkedRules.get(puzzle) ?? rulesOf(linked.program, puzzle).map((rule) => linkRule(rule, linked));
    linkedRules.set(puzzle, rules);
    const holds = ({ when }: LinkedRule): boolean => !when || peek(memory, when) === true;
    const scaling = rules.findLast((rule) => rule.gains !== undefined && holds(rule));
    run.solve(sets, scaleGains(gains, scaling?.gains ?? 1));
    for (const rule of rules) {
      if (rule.changes.length > 0 && holds(rule)) makeChanges(linked, memory, rule.changes);
      if (rule.reader) run.set(rule.reader, foldName(character ?? ""));
    }
  };
}
