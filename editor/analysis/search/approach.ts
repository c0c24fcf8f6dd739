import type { Machine } from "#vm";
import type { Facts } from "../routes/facts.ts";
import { guardsOf } from "../story/guards.ts";
import type { Goal, Model } from "../story/model.ts";
import { least } from "./gaps.ts";
import type { Gap, Gaps } from "./gaps.ts";

/** Of a node's ways toward the goal, only this many are weighed. */
const WAYS = 12;

/** What stands between a node and the next one toward a goal. */
export interface Gate {
  obstacle: Gap;
  /** The first op at which that is tested. What the variables hold before it may still change. */
  pc: number;
}

/** Measures how far a run is from one goal. */
export class Approach {
  /** The fewest edges from each node. */
  readonly distances: Float64Array;
  private readonly model: Model;
  private readonly facts: Facts;
  private readonly gaps: Gaps;
  private readonly gates: (Gate | undefined)[];

  constructor(model: Model, facts: Facts, gaps: Gaps, goal: Goal) {
    const node = model.nodes[goal.node]!;
    const pc = goal.pc === "end" ? node.code.length : goal.pc;
    this.model = model;
    this.facts = facts;
    this.gaps = gaps;
    this.distances = model.graph.distancesTo([goal.node], (edge) => facts.canTake(edge));
    this.gates = model.nodes.map(() => undefined);
    this.gates[goal.node] = { obstacle: gaps.ofOp(goal.node, pc), pc: guardsOf(node, pc).first };
  }

  gateOf(node: number): Gate {
    return (this.gates[node] ??= this.findGate(node));
  }

  /** The edges left to the goal, from here or from a call that is under way. */
  distanceOf({ node, caller }: Machine): number {
    let distance = this.distances[node]!;
    for (let frame = caller; frame; frame = frame.caller)
      distance = Math.min(distance, this.distances[frame.node]!);
    return distance;
  }

  isLost(machine: Machine): boolean {
    return machine.phase === "over" || this.distanceOf(machine) === Infinity;
  }

  private findGate(node: number): Gate {
    const { model, facts, distances } = this;
    const nearer = model.graph.outgoing[node]!.filter(
      (edge) => distances[edge.to]! < distances[node]! && facts.canTake(edge),
    ).slice(0, WAYS);
    return {
      obstacle: least(nearer.map((edge) => this.gaps.ofEdge(edge))),
      pc: Math.min(...nearer.map(({ pc }) => guardsOf(model.nodes[node]!, pc).first)),
    };
  }
}
