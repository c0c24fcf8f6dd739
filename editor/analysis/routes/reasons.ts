import { walkExpr } from "#schemas";
import type { Expr, ProgramNode } from "#schemas";
import { plainText } from "#vm";
import type { Domain } from "../ranges/domain.ts";
import { join, read } from "../ranges/ranges.ts";
import type { Ranges } from "../ranges/ranges.ts";
import { asComparison, asIncrement, conjuncts } from "../story/expressions.ts";
import type { Comparison } from "../story/expressions.ts";
import type { Edge } from "../story/graph.ts";
import { guardsOf } from "../story/guards.ts";
import type { Model } from "../story/model.ts";
import { rivalsOf } from "../story/rivals.ts";
import type { Setter } from "../story/setters.ts";
import { showExpr } from "../story/show-expression.ts";
import type { Facts } from "./facts.ts";

const BEHIND_THAT = ". Behind that, ";
const DEEPEST_CAUSE = 6;
/** Among more, one line that cannot run is unlikely to be the cause. */
const FEW_SETTERS = 8;
const NEVER_TOGETHER = "no route meets all of its conditions at once";

export function titleOf({ story }: Pick<Model, "story">, node: ProgramNode): string {
  return typeof node.title === "string"
    ? node.title
    : plainText(story.start({ canSave: false }).render(node.title));
}

/** Puts into a writer's words why a proof rules something out. */
export class Reasons {
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly facts: Facts;
  /** The values whose causes are being followed, which may lead back to themselves. */
  private readonly explaining = new Set<string>();
  private readonly barriers = new Map<number, string>();
  private nearestBarriers: Map<number, number> | undefined;

  constructor(model: Model, domain: Domain, facts: Facts) {
    this.model = model;
    this.domain = domain;
    this.facts = facts;
  }

  /** Why a node is never entered: the nearest way into it that is closed. */
  ofNode(goal: number): string {
    const barrier = (this.nearestBarriers ??= this.findBarriers()).get(goal);
    if (barrier === undefined) return "nothing that a player can reach leads to it";
    const reason = this.ofBarrier(barrier);
    if (barrier === goal) return reason;
    return `lies behind "${titleOf(this.model, this.model.nodes[barrier]!)}", which is out of reach: ${reason}`;
  }

  /** Why play never gets to an op of a node that it does enter. */
  ofOp(slot: number, pc: number): string {
    const node = this.model.nodes[slot]!;
    for (const { when, truth, pc: test } of guardsOf(node, pc).conditions) {
      const reason = this.ofCondition(when, truth, this.facts.rangesAt(slot, test));
      if (reason) return reason;
    }
    return `no route gets that far in "${titleOf(this.model, node)}"`;
  }

  ofOption(when: Expr | undefined, ranges: Ranges): string {
    return (when && this.ofCondition(when, true, ranges)) ?? NEVER_TOGETHER;
  }

  private waysInto(node: number): Edge[] {
    return this.model.graph.incoming[node]!.filter(({ from }) => this.facts.rangesAt(from, 0));
  }

  /** For each node that is never entered, the nearest such node before it that an entered one leads to. */
  private findBarriers(): Map<number, number> {
    const { order, outgoing } = this.model.graph;
    const closed = new Set(order.filter((node) => !this.facts.rangesAt(node, 0)));
    const nearest = new Map<number, number>();
    for (const node of closed) if (this.waysInto(node).length > 0) nearest.set(node, node);
    for (const [node, barrier] of nearest)
      for (const { to } of outgoing[node]!) if (closed.has(to) && !nearest.has(to)) nearest.set(to, barrier);
    return nearest;
  }

  private ofBarrier(node: number): string {
    // As part of another's cause, a reason is cut short, so it is not kept.
    if (this.explaining.size > 0) return this.ofEdges(this.waysInto(node));
    if (!this.barriers.has(node)) this.barriers.set(node, this.ofEdges(this.waysInto(node)));
    return this.barriers.get(node)!;
  }

  private ofEdges(edges: Edge[]): string {
    const tried = edges.filter(({ from, pc }) => this.facts.rangesAt(from, pc));
    const [edge] = tried;
    if (!edge) return this.ofOp(edges[0]!.from, edges[0]!.pc);

    const { domain, model } = this;
    const ranges = tried.reduce(
      (all: Ranges | undefined, { from, pc }) => join(all, this.facts.rangesAt(from, pc)),
      undefined,
    );
    const { when } = model.nodes[edge.to]!;
    const own = when && this.ofCondition(when, true, ranges);
    if (own) return own;

    const qualified = when ? domain.assume(when, true, ranges) : ranges;
    const rivals = rivalsOf(model.story, edge).filter(
      (rival) => !rival.when || domain.assume(rival.when, true, qualified),
    );
    const always = rivals.find((rival) => !rival.when || !domain.assume(rival.when, false, qualified));
    if (always) return `always hidden by "${titleOf(model, always)}"`;
    if (rivals.length === 0) return when ? NEVER_TOGETHER : "its pool never picks it";
    const names = rivals.slice(0, 3).map((rival) => `"${titleOf(model, rival)}"`);
    const others = `${names.join(" or ")}${rivals.length > 3 ? " or another" : ""}`;
    return when
      ? `no route meets its conditions without ${others} coming first`
      : `always hidden by ${others}`;
  }

  /** Undefined when the ranges do not rule the condition out. */
  private ofCondition(when: Expr, truth: boolean, ranges: Ranges | undefined): string | undefined {
    if (!ranges || this.domain.assume(when, truth, ranges)) return undefined;
    const part = (truth ? conjuncts(when) : [when]).find(
      (conjunct) => !this.domain.assume(conjunct, truth, ranges),
    );
    if (!part) return "its conditions contradict one another";
    const comparison = asComparison(part, truth);
    const reason = comparison && this.ofComparison(comparison, ranges);
    if (!reason) return "its condition holds on no route";
    const cause = this.rootCause(comparison);
    return cause
      ? reason + BEHIND_THAT + cause
      : reason + this.sources(this.model.setters.helping(comparison));
  }

  /** Why the lines that would meet a comparison do not. Of a chain of causes, only the last is told. */
  private rootCause(comparison: Comparison): string | undefined {
    const { left } = comparison;
    const key = JSON.stringify(left);
    if (this.explaining.has(key) || this.explaining.size > DEEPEST_CAUSE) return undefined;
    this.explaining.add(key);
    const { model, facts } = this;
    const setters = model.setters.helping(comparison);
    const places =
      left.kind === "visits" ? [{ node: model.story.linked.nodeSlot(left.node), pc: 0 }] : setters;
    const closed = places.find(({ node, pc }) => node >= 0 && !facts.rangesAt(node, pc));
    let cause: string | undefined;
    if (
      closed &&
      (places.length <= FEW_SETTERS || places.every(({ node, pc }) => !facts.rangesAt(node, pc)))
    ) {
      const reason = facts.rangesAt(closed.node, 0)
        ? this.ofOp(closed.node, closed.pc)
        : this.ofNode(closed.node);
      cause = reason.split(BEHIND_THAT)[1] ?? `"${titleOf(model, model.nodes[closed.node]!)}": ${reason}`;
    }
    this.explaining.delete(key);
    return cause;
  }

  /** For a variable that is only ever worked out from others, their names. */
  private sources(setters: Setter[]): string {
    const names = new Set<string>();
    for (const { op } of setters) {
      if (asIncrement(op)) return "";
      walkExpr(op.value, (part) => {
        if (part.kind === "variable" && part.name !== op.variable) names.add(part.name);
      });
    }
    return names.size > 0 ? ` (it is worked out from ${[...names].join(", ")})` : "";
  }

  private ofComparison({ operator, left, right }: Comparison, ranges: Ranges): string | undefined {
    const tracked = this.domain.trackedIn(left);
    if ((left.kind !== "variable" && left.kind !== "visits") || right.kind !== "value") return undefined;
    const name = showExpr(left);
    const { value } = right;
    if (typeof value !== "number") {
      return `needs ${name} ${operator === "==" ? "to be" : "not to be"} ${value}; no route gives that`;
    }
    const [low, high] = read(ranges, tracked!);
    if (operator === "!=") return `needs ${name} other than ${value}; every route gives ${value}`;
    const amount = { "==": "", ">=": "", ">": "above ", "<=": "at most ", "<": "below " }[operator];
    const isTooLow = operator.startsWith(">") || (operator === "==" && high < value);
    return `needs ${name} ${amount}${value}; no route gives ${isTooLow ? `more than ${high}` : `less than ${low}`}`;
  }
}
