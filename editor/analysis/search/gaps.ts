import { rollsDice } from "#schemas";
import type { Expr } from "#schemas";
import { linkExpr } from "#vm";
import type { Memory } from "#vm";
import { asComparison, asIncrement, mayDivideByZero } from "../story/expressions.ts";
import type { Comparison } from "../story/expressions.ts";
import type { Edge } from "../story/graph.ts";
import { guardsOf } from "../story/guards.ts";
import type { Condition } from "../story/guards.ts";
import type { Model } from "../story/model.ts";
import { requirementsOf } from "../story/rivals.ts";

/** How far a state is from meeting a condition: 0 when it does, and smaller the closer it is. */
export type Gap = (memory: Memory) => number;

/** How many times "to get this, first get that" is followed. */
const DEPTH = 4;
/** A variable with more places that raise it than this has a slope of its own to climb. */
const FEW = 12;
const FEW_WAYS_IN = 4;
const MOST_TERMS = 300;
const NO_GAP: Gap = () => 0;

export function squash(gap: number): number {
  return gap / (gap + 1);
}

function sum(gaps: Gap[]): Gap {
  const some = gaps.filter((gap) => gap !== NO_GAP);
  if (some.length < 2) return some[0] ?? NO_GAP;
  return (memory) => {
    let total = 0;
    for (const gap of some) total += gap(memory);
    return total;
  };
}

export function least(gaps: Gap[]): Gap {
  if (gaps.length < 2 || gaps.includes(NO_GAP)) return gaps.length === 1 ? gaps[0]! : NO_GAP;
  return (memory) => {
    let best = Infinity;
    for (let index = 0; index < gaps.length && best > 0; index++) best = Math.min(best, gaps[index]!(memory));
    return best;
  };
}

/** Turns conditions into gaps that also reward getting nearer to the lines that would meet them. */
export class Gaps {
  private readonly model: Model;
  private readonly edges = new Map<Edge, Gap>();
  private terms = 0;

  constructor(model: Model) {
    this.model = model;
  }

  /** For taking an edge, from inside its node. */
  ofEdge(edge: Edge): Gap {
    this.terms = 0;
    if (!this.edges.has(edge)) this.edges.set(edge, this.edge(edge, DEPTH));
    return this.edges.get(edge)!;
  }

  /** For getting to an op, from inside its node. */
  ofOp(node: number, pc: number): Gap {
    this.terms = 0;
    return this.all(guardsOf(this.model.nodes[node]!, pc).conditions, DEPTH);
  }

  private all(conditions: Condition[], depth: number): Gap {
    return sum(conditions.map(({ when, truth }) => this.condition(when, truth, depth)));
  }

  private edge(edge: Edge, depth: number): Gap {
    const guards = guardsOf(this.model.nodes[edge.from]!, edge.pc).conditions;
    return this.all([...requirementsOf(this.model.story, edge), ...guards], depth);
  }

  /** For having been in a node. */
  private visit(node: number, depth: number): Gap {
    const edges = this.model.graph.incoming[node]!;
    const ways = edges.slice(0, FEW_WAYS_IN).map((edge) => {
      const follows = edges.length === 1 && depth > 0 && this.terms++ < MOST_TERMS;
      return sum([this.edge(edge, depth), follows ? this.visit(edge.from, depth - 1) : NO_GAP]);
    });
    const way = least(ways);
    return (memory) => (memory.visits.get(node) > 0 ? 0 : 0.2 + way(memory));
  }

  private condition(expr: Expr, truth: boolean, depth: number): Gap {
    if (expr.kind === "not") return this.condition(expr.operand, !truth, depth);
    if (expr.kind === "binary" && (expr.operator === "and" || expr.operator === "or")) {
      const parts = [this.condition(expr.left, truth, depth), this.condition(expr.right, truth, depth)];
      return (expr.operator === "and") === truth ? sum(parts) : least(parts);
    }
    const comparison = asComparison(expr, truth);
    // Rolling dice or dividing would change or stop the run that is being judged.
    if (!comparison || rollsDice(expr) || mayDivideByZero(expr)) return NO_GAP;
    this.terms++;
    const { linked } = this.model.story;
    const holds = linkExpr(expr, linked);
    const [left, right] = [linkExpr(comparison.left, linked), linkExpr(comparison.right, linked)];
    const means = depth > 0 && this.terms < MOST_TERMS ? this.means(comparison, depth - 1) : NO_GAP;
    return (memory) => {
      if (holds(memory) === truth) return 0;
      const own = left(memory);
      const apart = typeof own === "number" ? Math.abs(own - Number(right(memory))) : 1;
      return 0.5 + Math.log2(1 + apart) / 2 + squash(means(memory)) / 2;
    };
  }

  /** For getting to what would change a comparison's left side for the better. */
  private means(comparison: Comparison, depth: number): Gap {
    const { left, operator } = comparison;
    if (left.kind === "visits") {
      const node = this.model.story.linked.nodeSlot(left.node);
      return node < 0 || operator.startsWith("<") ? NO_GAP : this.visit(node, depth);
    }
    const setters = this.model.setters.helping(comparison);
    if (setters.length > FEW) return NO_GAP;
    const gaps = setters.map(({ node, pc }) =>
      sum([this.all(guardsOf(this.model.nodes[node]!, pc).conditions, depth), this.visit(node, depth)]),
    );
    for (const { paid, when } of this.model.setters.awardsHelping(comparison)) {
      const slot = this.model.story.linked.variableSlot(paid);
      const gap = this.condition(when, true, depth);
      gaps.push((memory) => (memory.values[slot] ? 0 : gap(memory)));
    }
    const adds = setters.some(({ op }) => asIncrement(op)) || gaps.length > setters.length;
    return adds ? sum(gaps) : least(gaps);
  }
}
