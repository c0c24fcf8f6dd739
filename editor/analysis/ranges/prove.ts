import type { Facts } from "../routes/facts.ts";
import type { Model } from "../story/model.ts";
import { isSetByPuzzle } from "../story/puzzle-effects.ts";
import { RangeAnalysis } from "./analysis.ts";
import type { Domain } from "./domain.ts";
import type { Ranges } from "./ranges.ts";
import { Lasting, isSetOutside } from "./lasting.ts";
import { boundByTotals } from "./totals.ts";

const MOST_REPEATS = 5;

/** Strikes from each list the values that no line which can run gives it. Says whether any were left to strike. */
function strikeUnusedValues(model: Model, domain: Domain, facts?: Facts): boolean {
  let struck = false;
  for (const [name, { variable, never }] of domain.variables) {
    if (variable?.type !== "one_of" || isSetOutside(model, variable) || isSetByPuzzle(model, name)) continue;
    const running = model.setters.of(name).filter(({ node, pc }) => !facts || facts.rangesAt(node, pc));
    const given = [...running, ...model.setters.awarding(name)].map(({ op }) => op.value);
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

/** A range cannot leave out a value in its middle, so the analysis is repeated as values are ruled out. */
export function proveRanges(model: Model, domain: Domain): { facts: Facts; start: Ranges } {
  boundByTotals(model, domain);
  // What no line at all gives needs no analysis, which saves most stories a second one.
  strikeUnusedValues(model, domain);
  const lasting = new Lasting(model, domain);
  const analyse = (): RangeAnalysis => new RangeAnalysis(model, domain, lasting.start);
  let facts = analyse();
  while (lasting.grow(facts)) facts.startWith(lasting.start);
  for (let repeat = 0; repeat < MOST_REPEATS && strikeUnusedValues(model, domain, facts); repeat++)
    facts = analyse();
  return { facts, start: lasting.start };
}
