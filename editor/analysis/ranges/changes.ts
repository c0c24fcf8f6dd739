import type { Op } from "#schemas";
import { isCall } from "../story/graph.ts";
import type { Model } from "../story/model.ts";
import { puzzleEffects } from "../story/puzzle-effects.ts";
import type { Domain, Tracked } from "./domain.ts";

export function variablesSetBy({ story }: Pick<Model, "story">, op: Op): string[] {
  if (op.op === "set" || op.op === "ask") return [op.variable];
  if (op.op !== "puzzle") return [];
  return puzzleEffects(story, op).flatMap((sets) => sets.map(({ variable }) => variable));
}

/** For each node, the tracked values that a call to it can change before it comes back. */
export function findChanges(model: Model, domain: Domain): Set<Tracked>[] {
  const changes = model.nodes.map(({ id, code }) => {
    const own = code
      .flatMap((op) => (op.op === "line" ? [] : variablesSetBy(model, op)))
      .map((name) => domain.variables.get(name));
    return new Set([...own, domain.visits.get(id)].filter((tracked) => tracked !== undefined));
  });
  const stale = new Set(model.graph.order.toReversed());
  for (const node of stale) {
    stale.delete(node);
    for (const { from } of model.graph.incoming[node]!.filter(isCall)) {
      const { size } = changes[from]!;
      for (const tracked of changes[node]!) changes[from]!.add(tracked);
      if (changes[from]!.size > size) stale.add(from);
    }
  }
  return changes;
}
