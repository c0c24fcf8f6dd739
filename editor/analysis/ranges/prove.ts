import { changesOutside } from "#schemas";
import { allows, type Facts } from "../routes/facts.ts";
import type { Model } from "../story/model.ts";
import { presentNames } from "../story/present-names.ts";
import { RangeAnalysis } from "./analysis.ts";
import type { Domain } from "./domain.ts";
import { boundByTotals } from "./totals.ts";

const MOST_REPEATS = 5;

/** Strikes from each list the values that no line which can run gives it. Says whether any were left to strike. */
function strikeUnusedValues({ setters, story }: Model, domain: Domain, facts?: Facts): boolean {
  const fromPuzzles = new Set(
    story.program.puzzles.flatMap(({ outcomes }) =>
      outcomes.flatMap(({ sets }) => sets.map(({ variable }) => variable)),
    ),
  );
  let struck = false;
  for (const [name, { variable, isFree, never }] of domain.variables) {
    if (variable?.type !== "one_of" || isFree || fromPuzzles.has(name)) continue;
    const given = setters
      .of(name)
      .flatMap(({ node, pc, op }) => (!facts || facts.rangesAt(node, pc) ? op.value : []));
    for (const [index, value] of variable.values.entries()) {
      if (
        value === variable.start ||
        never.has(index) ||
        given.some((expr) => expr.kind !== "value" || expr.value === value)
      )
        continue;
      never.add(index);
      struck = true;
    }
  }
  return struck;
}

/**
 * A kept variable may hold any value at any line, because an older save can be loaded after it has changed. This
 * pins those that nothing can ever change, and says whether any were left to pin.
 */
function pinUnchanged(model: Model, domain: Domain, facts: Facts): boolean {
  const { setters, story } = model;
  const isFound = (ending: string): boolean => {
    const node = story.linked.nodeSlot(presentNames(story).scene(ending));
    return node >= 0 && allows(model, facts, { node, pc: "end" });
  };
  let pinned = false;
  for (const [name, tracked] of domain.variables) {
    const { variable } = tracked;
    if (!tracked.isFree || !variable?.keep || variable.character || changesOutside(story.program, variable))
      continue;
    if (variable.seen !== undefined && isFound(variable.seen)) continue;
    if (setters.of(name).some(({ node, pc }) => facts.rangesAt(node, pc))) continue;
    tracked.isFree = false;
    pinned = true;
  }
  return pinned;
}

/** A range cannot leave out a value in its middle, so the analysis is repeated as values are ruled out. */
export function proveRanges(model: Model, domain: Domain): Facts {
  boundByTotals(model, domain);
  // What no line at all gives needs no analysis, which saves most stories a second one.
  strikeUnusedValues(model, domain);
  let facts = new RangeAnalysis(model, domain);
  for (let repeat = 0; repeat < MOST_REPEATS; repeat++) {
    const pinned = pinUnchanged(model, domain, facts);
    if (!strikeUnusedValues(model, domain, facts) && !pinned) break;
    facts = new RangeAnalysis(model, domain);
  }
  return facts;
}
