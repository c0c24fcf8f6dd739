import type { Expr, Op, Option } from "#schemas";
import { mayWaitAt } from "../routes/facts.ts";
import type { Facts } from "../routes/facts.ts";
import { isCall } from "../story/graph.ts";
import type { Edge } from "../story/graph.ts";
import { requirementsOf } from "../story/rivals.ts";
import type { Model } from "../story/model.ts";
import { findChanges } from "./changes.ts";
import { puzzleEffects } from "../story/puzzle-effects.ts";
import type { Domain, Tracked } from "./domain.ts";
import { join, read, widen, write } from "./ranges.ts";
import type { Ranges } from "./ranges.ts";
import { calculate } from "./interval.ts";

/** After this many passes, a value that still grows is taken to its bound, so that loops settle. */
const EXACT_PASSES = 20;
/** Calls that lie deeper wait for their turn in the pass, because JavaScript's stack is short. */
const DEEPEST_CALL = 200;

/** Follows the ranges of all variables through the story until they settle. It runs on any size of story. */
export class RangeAnalysis implements Facts {
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly bounds: Ranges;
  private readonly changes: Set<Tracked>[];
  private readonly entries: (Ranges | undefined)[] = [];
  private readonly exits: (Ranges | undefined)[] = [];
  private readonly before: (Ranges | undefined)[][] = [];
  private readonly taken = new Set<Edge>();
  private readonly offered = new Set<Option>();
  private readonly stale = new Set<number>();
  /** The nodes that this pass has followed. */
  private readonly followed = new Set<number>();
  private depth = 0;
  private shown: (Ranges | undefined)[] | undefined;
  private passes = 0;

  constructor(model: Model, domain: Domain, start: Ranges) {
    this.model = model;
    this.domain = domain;
    this.bounds = domain.anywhere();
    this.changes = findChanges(model, domain);
    this.startWith(start);
  }

  /** Takes in a further way that a game can start. All that is known to be possible stays so. */
  startWith(ranges: Ranges): void {
    const { order, start } = this.model.graph;
    this.shown = undefined;
    if (start >= 0) this.enter(start, ranges);
    const backward = order.toReversed();
    for (this.passes = 0; this.stale.size > 0; this.passes++) {
      this.followed.clear();
      for (const node of order) if (this.stale.delete(node)) this.follow(node);
      // Calls come back against that order.
      for (const node of backward) if (this.stale.delete(node)) this.follow(node);
    }
  }

  rangesAt(node: number, pc: number): Ranges | undefined {
    return this.before[node]?.[pc];
  }

  canTake(edge: Edge): boolean {
    return this.taken.has(edge);
  }

  canOffer(option: Option): boolean {
    return this.offered.has(option);
  }

  canHold(when: Expr): boolean {
    const { model, domain } = this;
    this.shown ??= [
      ...new Set(this.before.flatMap((list, node) => list.filter((_, pc) => mayWaitAt(model, node, pc)))),
    ];
    return this.shown.some((ranges) => domain.assume(when, true, ranges));
  }

  traps(): number[] {
    const { graph, nodes } = this.model;
    const reached = graph.order.filter((node) => this.entries[node]);
    const isCalled = (node: number): boolean =>
      graph.incoming[node]!.every((edge) => isCall(edge) || !this.taken.has(edge));
    const finishes = (node: number): boolean => {
      if (nodes[node]!.code.some(({ op }, pc) => op === "end" && this.rangesAt(node, pc))) return true;
      return (
        this.exits[node] !== undefined &&
        (nodes[node]!.kind === "ending" || node === graph.start || !isCalled(node))
      );
    };
    const distances = graph.distancesTo(reached.filter(finishes), (edge) => this.taken.has(edge));
    return reached.filter((node) => distances[node] === Infinity && !this.exits[node]);
  }

  /** Joins, and says whether that changed anything. */
  private grow(list: (Ranges | undefined)[], node: number, ranges: Ranges | undefined): boolean {
    const earlier = list[node];
    let joined = join(earlier, ranges);
    if (joined === earlier) return false;
    if (earlier && this.passes > EXACT_PASSES) joined = widen(earlier, joined!, this.bounds);
    list[node] = joined;
    return true;
  }

  private enter(node: number, ranges: Ranges): void {
    const { domain } = this;
    const visits = domain.visits.get(this.model.nodes[node]!.id);
    const entered = visits
      ? domain.assign(ranges, visits, calculate("+", read(ranges, visits), [1, 1]))
      : ranges;
    if (this.grow(this.entries, node, entered)) this.stale.add(node);
  }

  /** Takes an edge if it can be, and gives the ranges with which a call comes back. */
  private take(edge: Edge, ranges: Ranges): Ranges | undefined {
    let allowed: Ranges | undefined = ranges;
    for (const { when, truth } of requirementsOf(this.model.story, edge)) {
      allowed = this.domain.assume(when, truth, allowed);
      if (!allowed) return undefined;
    }
    this.taken.add(edge);
    this.enter(edge.to, allowed);
    if (!isCall(edge) || this.model.nodes[edge.to]!.kind === "ending") return undefined;
    this.followCall(edge.to);
    const exit = this.exits[edge.to];
    if (!exit) return undefined;
    // What the called node never changes keeps this caller's ranges, and not those of all its callers.
    let result = allowed;
    for (const tracked of this.changes[edge.to]!) result = write(result, tracked, read(exit, tracked));
    return result;
  }

  /** Without this, each call in a row of them would cost a pass over the whole story. */
  private followCall(node: number): void {
    if (this.followed.has(node) || this.depth === DEEPEST_CALL || !this.stale.delete(node)) return;
    this.depth++;
    this.follow(node);
    this.depth--;
  }

  private afterPuzzle(op: Op & { op: "puzzle" }, ranges: Ranges): Ranges {
    const { domain } = this;
    let result: Ranges | undefined;
    for (const sets of puzzleEffects(this.model.story, op)) {
      let outcome = ranges;
      for (const { variable, value } of sets) {
        const tracked = domain.variables.get(variable);
        if (tracked) outcome = domain.assign(outcome, tracked, domain.valueFor(tracked, value, outcome));
      }
      result = join(result, outcome);
    }
    return result ?? ranges;
  }

  private follow(node: number): void {
    const { model } = this;
    const { code } = model.nodes[node]!;
    const edges = model.graph.outgoing[node]!;
    const before = [this.entries[node]];
    this.followed.add(node);
    const reach = (pc: number, ranges: Ranges | undefined): void => {
      before[pc] = join(before[pc], ranges);
    };
    let exit: Ranges | undefined;
    let nextEdge = 0;
    for (const [pc, op] of code.entries()) {
      const ranges = before[pc];
      for (; edges[nextEdge]?.pc === pc; nextEdge++)
        if (ranges) reach(pc + 1, this.take(edges[nextEdge]!, ranges));
      if (!ranges) continue;
      if (op.op === "return") exit = join(exit, ranges);
      else this.step(op, pc, ranges, reach);
    }
    this.before[node] = before;
    if (!this.grow(this.exits, node, join(exit, before[code.length]))) return;
    for (const edge of model.graph.incoming[node]!)
      if (isCall(edge) && this.taken.has(edge)) this.stale.add(edge.from);
  }

  private step(
    op: Op,
    pc: number,
    ranges: Ranges,
    reach: (pc: number, ranges: Ranges | undefined) => void,
  ): void {
    const { domain } = this;
    switch (op.op) {
      case "set": {
        const tracked = domain.variables.get(op.variable);
        return reach(
          pc + 1,
          tracked ? domain.assign(ranges, tracked, domain.valueFor(tracked, op.value, ranges)) : ranges,
        );
      }
      case "unless":
        reach(pc + 1, domain.assume(op.when, true, ranges));
        return reach(op.to, domain.assume(op.when, false, ranges));
      case "once":
        reach(pc + 1, ranges);
        return reach(op.to, ranges);
      case "goto":
        return reach(op.to, ranges);
      case "choice": {
        let noneLeft: Ranges | undefined = ranges;
        for (const option of op.options) {
          const chosen = option.when ? domain.assume(option.when, true, ranges) : ranges;
          if (chosen) this.offered.add(option);
          reach(option.to, chosen);
          if (!option.once) noneLeft = option.when && domain.assume(option.when, false, noneLeft);
        }
        return reach(op.to, noneLeft);
      }
      case "puzzle":
        return reach(pc + 1, this.afterPuzzle(op, ranges));
      case "jump":
      case "ending":
      case "call":
      case "end":
        return;
      default:
        return reach(pc + 1, ranges);
    }
  }
}
