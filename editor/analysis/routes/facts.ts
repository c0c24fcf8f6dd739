import type { Option } from "#schemas";
import type { Ranges } from "../ranges/domain.ts";
import type { Edge } from "../story/graph.ts";
import type { Goal, Model } from "../story/model.ts";

/** What a proof knows about every playthrough. Whatever it does not allow cannot happen. */
export interface Facts {
  /** What the variables can be just before an op, or undefined if no playthrough gets there. */
  rangesAt(node: number, pc: number): Ranges | undefined;
  canTake(edge: Edge): boolean;
  canOffer(option: Option): boolean;
  /** Nodes in which a player can be left with no way to finish. */
  traps(): number[];
}

export function allows({ nodes }: Model, facts: Facts, goal: Goal): boolean {
  if (goal.pc !== "end") return facts.rangesAt(goal.node, goal.pc) !== undefined;
  const { code } = nodes[goal.node]!;
  const exits = [code.length, ...code.flatMap(({ op }, pc) => (op === "return" ? pc : []))];
  return exits.some((pc) => facts.rangesAt(goal.node, pc));
}
