import { partsOf } from "#schemas";
import type { Expr } from "#schemas";
import { isSetOutside } from "../ranges/lasting.ts";
import { guardsOf } from "../story/guards.ts";
import type { Model } from "../story/model.ts";

/** How many nodes before the goal are looked at. */
const NEAREST = 20;

/** The variables in the conditions on the way into a node that are typed, chosen in a menu or won on a screen. */
export function outsideNeeds(model: Model, goal: number): string[] {
  const { story, nodes, graph, setters } = model;
  const conditions = new Set<Expr>();
  const behind = new Set([goal]);
  for (const node of behind) {
    if (nodes[node]!.when) conditions.add(nodes[node]!.when);
    const ways = graph.incoming[node]!;
    for (const { from, pc } of ways.slice(0, NEAREST))
      for (const { when } of guardsOf(nodes[from]!, pc).conditions) conditions.add(when);
    if (ways.length === 1 && behind.size < NEAREST) behind.add(ways[0]!.from);
  }
  const needs = new Set<string>();
  for (const condition of conditions) {
    for (const part of partsOf(condition)) {
      if (part.kind !== "variable") continue;
      if (isSetOutside(model, story.program.variables[story.linked.variableSlot(part.name)]!))
        needs.add(part.name);
      for (const { award } of setters.awarding(part.name)) conditions.add(award.when);
    }
  }
  return [...needs];
}
