import type { Op } from "#schemas";
import type { Story } from "#vm";
import { findLoops, orderFrom } from "./loops.ts";

/** A way from the op `pc` of one node into another. Nodes are numbered as in `Program.nodes`. */
export interface Edge {
  from: number;
  pc: number;
  to: number;
  op: Op;
}

/** Which nodes lead to which, whatever the variables hold. */
export class StoryGraph {
  readonly start: number;
  readonly outgoing: Edge[][];
  readonly incoming: Edge[][];
  /** The nodes that the start leads to, each before those that it leads to, loops aside. */
  readonly order: number[];
  readonly inLoop: boolean[];

  constructor(story: Story) {
    const { nodes, start } = story.program;
    this.start = story.linked.nodeSlot(start);
    this.incoming = nodes.map(() => []);
    this.outgoing = nodes.map(({ code }, from) => {
      const edges: Edge[] = [];
      for (const [pc, op] of code.entries()) {
        if (op.op !== "line") for (const to of targetsOf(story, op)) edges.push({ from, pc, to, op });
      }
      return edges;
    });
    for (const edges of this.outgoing) for (const edge of edges) this.incoming[edge.to]!.push(edge);
    const successors = this.outgoing.map((edges) => edges.map(({ to }) => to));
    this.order = orderFrom(this.start < 0 ? [] : [this.start], successors);
    this.inLoop = findLoops(this.order, successors);
  }

  /** The fewest edges from each node to any of the goals. */
  distancesTo(goals: number[], canUse: (edge: Edge) => boolean): Float64Array {
    const distances = new Float64Array(this.outgoing.length).fill(Infinity);
    for (const goal of goals) distances[goal] = 0;
    const queue = [...goals];
    for (const node of queue) {
      for (const edge of this.incoming[node]!) {
        if (distances[edge.from] !== Infinity || !canUse(edge)) continue;
        distances[edge.from] = distances[node]! + 1;
        queue.push(edge.from);
      }
    }
    return distances;
  }
}

function targetsOf({ linked }: Story, op: Op): number[] {
  if (op.op === "jump" || op.op === "call") return [linked.nodeSlot(op.node)].filter((slot) => slot >= 0);
  if (op.op === "draw" || op.op === "offer") return linked.pool(op.pool).map(({ slot }) => slot);
  return op.op === "ending" ? linked.endings().map(({ slot }) => slot) : [];
}

export function isCall({ op }: Edge): boolean {
  return op.op !== "jump" && op.op !== "ending";
}
