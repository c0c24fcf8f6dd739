import { asIncrement } from "../story/expressions.ts";
import { isCall } from "../story/graph.ts";
import type { Edge } from "../story/graph.ts";
import { guardsOf } from "../story/guards.ts";
import type { Model } from "../story/model.ts";
import { variablesSetBy } from "./changes.ts";
import type { Domain, Tracked } from "./domain.ts";
import { hull } from "./interval.ts";
import type { Interval } from "./interval.ts";

/** The most times that one playthrough can enter each node. */
function countEntries({ graph, nodes }: Model): number[] {
  const counts = nodes.map(() => 0);
  const known = new Set<number>();
  const times = ({ from, pc }: Edge): number => {
    if (guardsOf(nodes[from]!, pc).once) return 1;
    // A caller that comes later in the order is part of a loop.
    return known.has(from) ? counts[from]! : Infinity;
  };
  const reachable = new Set(graph.order);
  for (const node of graph.order) {
    const edges = graph.incoming[node]!.filter(({ from }) => reachable.has(from));
    const sum = (some: Edge[]): number => some.reduce((total, edge) => total + times(edge), 0);
    const jumps = edges.filter((edge) => !isCall(edge));
    const picks = edges.filter(({ op }) => op.op === "draw" || op.op === "offer");
    // A jump abandons all calls, so only a loop can lead to a second one.
    const jumped = graph.inLoop[node] ? sum(jumps) : Math.min(1, jumps.length);
    const picked = nodes[node]!.once ? Math.min(1, picks.length) : sum(picks);
    counts[node] =
      Number(node === graph.start) + jumped + picked + sum(edges.filter(({ op }) => op.op === "call"));
    known.add(node);
  }
  return counts;
}

/**
 * Tightens each value's bounds by adding up all the gains that one playthrough could collect. Ranges alone
 * cannot see that a `@once` option inside a loop pays only once.
 */
export function boundByTotals(model: Model, domain: Domain): void {
  const entries = countEntries(model);
  for (const [id, tracked] of domain.visits)
    tracked.bounds = [0, entries[model.story.linked.nodeSlot(id)] ?? 0];

  const anywhere = domain.anywhere();
  const totals = new Map<Tracked, { base: Interval; loss: number; gain: number }>();
  for (const tracked of domain.variables.values()) {
    const { variable, isFree } = tracked;
    if (variable?.type === "whole" && !isFree && !variable.keep)
      totals.set(tracked, { base: [variable.start, variable.start], loss: 0, gain: 0 });
  }
  for (const op of model.nodes.flatMap(({ code }) => code.filter((step) => step.op === "puzzle")))
    for (const variable of variablesSetBy(model, op)) totals.delete(domain.variables.get(variable)!);
  for (const slot of model.graph.order) {
    const node = model.nodes[slot]!;
    for (const [pc, op] of node.code.entries()) {
      const total = op.op === "set" ? totals.get(domain.variables.get(op.variable)!) : undefined;
      if (!total || op.op !== "set") continue;
      const increment = asIncrement(op);
      const amount = domain.evaluate(increment?.by ?? op.value, anywhere);
      if (!increment) {
        total.base = hull(total.base, amount);
        continue;
      }
      const times = entries[slot]! > 1 && guardsOf(node, pc).once ? 1 : entries[slot]!;
      const [low, high] = increment.sign > 0 ? amount : [-amount[1], -amount[0]];
      if (low < 0 && times > 0) total.loss += low * times;
      if (high > 0 && times > 0) total.gain += high * times;
    }
  }
  for (const [tracked, { base, loss, gain }] of totals) {
    const [min, max] = tracked.bounds;
    tracked.bounds = [
      Math.max(min, Math.max(min, base[0]) + loss),
      Math.min(max, Math.min(max, base[1]) + gain),
    ];
  }
}
