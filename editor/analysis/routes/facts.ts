import type { Expr, Option } from "#schemas";
import { SHOWING_OPS } from "#vm";
import type { Ranges } from "../ranges/ranges.ts";
import type { Edge } from "../story/graph.ts";
import type { Goal, Model } from "../story/model.ts";

/** What a proof knows about every playthrough. Whatever it does not allow cannot happen. */
export interface Facts {
  /** What the variables can be just before an op, or undefined if no playthrough gets there. */
  rangesAt(node: number, pc: number): Ranges | undefined;
  canTake(edge: Edge): boolean;
  canOffer(option: Option): boolean;
  /** At a line, a choice or the end of a game. It has to be one of `Relevance.watched`. */
  canHold(when: Expr): boolean;
  /** Nodes in which a player can be left with no way to finish. */
  traps(): number[];
}

/** The ranges with which a node can run out. */
export function exitsOf({ nodes }: Model, facts: Facts, node: number): Ranges[] {
  const { code } = nodes[node]!;
  const exits = [code.length, ...code.flatMap(({ op }, pc) => (op === "return" ? pc : []))];
  return exits.map((pc) => facts.rangesAt(node, pc)).filter((ranges) => ranges !== undefined);
}

export function allows(model: Model, facts: Facts, { node, pc }: Goal): boolean {
  return pc === "end" ? exitsOf(model, facts, node).length > 0 : facts.rangesAt(node, pc) !== undefined;
}

/** Whether a game may wait before an op, or end there. The title screen sees the values of the very first. */
export function mayWaitAt({ nodes, graph }: Model, node: number, pc: number): boolean {
  const op = nodes[node]!.code[pc]?.op ?? "end";
  return SHOWING_OPS.has(op) || op === "end" || op === "return" || (node === graph.start && pc === 0);
}
