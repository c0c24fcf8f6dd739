import { ENDINGS_FOUND, GAME_PLUS, PLAYTHROUGHS, foldName } from "#schemas";
import type { Variable } from "#schemas";
import { allows, exitsOf } from "../routes/facts.ts";
import type { Facts } from "../routes/facts.ts";
import { asIncrement } from "../story/expressions.ts";
import type { Model } from "../story/model.ts";
import { presentNames } from "../story/present-names.ts";
import { isSetByPuzzle } from "../story/puzzle-effects.ts";
import { asNumber } from "./domain.ts";
import type { Domain, Tracked } from "./domain.ts";
import { rangesOf, read, write } from "./ranges.ts";
import type { Ranges } from "./ranges.ts";
import { calculate, clamp, hull } from "./interval.ts";
import type { Interval } from "./interval.ts";

/** A value that grows more often than this is taken to its bound, because each growth costs a whole proof. */
const MOST_GROWTHS = 2;
const MOST_ROUNDS = 16;

/** A value is given to it in a way that no proof follows. */
export function isSetOutside({ story, relevance }: Model, { name, keep, setByPlayer }: Variable): boolean {
  if (!relevance.free.has(name)) return false;
  return !keep || setByPlayer === true || story.program.rewarded?.includes(name) === true;
}

/**
 * The ranges with which a game can start. Those of kept variables begin as in a first game, and grow by what a
 * proof shows that one can hand on, until a proof shows nothing new.
 */
export class Lasting {
  start: Ranges;
  private readonly model: Model;
  private readonly domain: Domain;
  private readonly ceiling: Ranges;
  private readonly kept: Tracked[];
  private readonly growths = new Map<Tracked, number>();
  private rounds = 0;

  /** `ceiling` is known to include every start. */
  constructor(model: Model, domain: Domain, ceiling = domain.anywhere()) {
    this.model = model;
    this.domain = domain;
    this.ceiling = ceiling;
    const isOpen = ({ variable, isFree }: Tracked): boolean =>
      isFree && (isSetOutside(model, variable!) || isSetByPuzzle(model, variable!.name));
    this.kept = domain.tracked.filter((tracked) => tracked.variable?.keep && !isOpen(tracked));
    this.start = rangesOf(
      domain.tracked.map((tracked) => (isOpen(tracked) ? read(ceiling, tracked) : firstValueOf(tracked))),
    );
  }

  /** Takes in a proof that began with `start`. True if it has to be done again. */
  grow(facts: Facts): boolean {
    const { model } = this;
    if (this.kept.length === 0) return false;
    const found = model.graph.order.filter(
      (node) => model.nodes[node]!.kind === "ending" && allows(model, facts, { node, pc: "end" }),
    );
    const earlier = this.start;
    const grown = this.kept.map((tracked) => this.grown(tracked, this.handedOn(tracked, facts, found)));
    for (const [index, tracked] of this.kept.entries())
      this.start = write(this.start, tracked, grown[index]!);
    if (this.start === earlier) return false;
    if (++this.rounds === MOST_ROUNDS)
      for (const tracked of this.kept) this.start = write(this.start, tracked, read(this.ceiling, tracked));
    return true;
  }

  private grown(tracked: Tracked, handedOn: Interval): Interval {
    const before = read(this.start, tracked);
    const [min, max] = read(this.ceiling, tracked);
    const [low, high] = clamp(hull(before, handedOn), [min, max]);
    if (low === before[0] && high === before[1]) return before;
    const growths = (this.growths.get(tracked) ?? 0) + 1;
    this.growths.set(tracked, growths);
    if (growths <= MOST_GROWTHS || tracked.variable!.name === ENDINGS_FOUND) return [low, high];
    return [low < before[0] ? min : low, high > before[1] ? max : high];
  }

  private handedOn(tracked: Tracked, facts: Facts, found: number[]): Interval {
    const { model } = this;
    if (tracked.isFree) return this.withAwards(tracked, facts, this.given(tracked, facts, found));
    const exits = found.flatMap((node) => exitsOf(model, facts, node));
    return exits.map((ranges) => read(ranges, tracked)).reduce(hull, firstValueOf(tracked));
  }

  /** What scripts and the ends of games can put in a variable of the profile. */
  private given(tracked: Tracked, facts: Facts, found: number[]): Interval {
    const { domain, model } = this;
    const { name, seen } = tracked.variable!;
    let all = firstValueOf(tracked);
    for (const { node, pc, op } of model.setters.of(name)) {
      const ranges = facts.rangesAt(node, pc);
      if (ranges) all = hull(all, domain.valueFor(tracked, op.value, ranges));
    }
    if (name === ENDINGS_FOUND) return hull(all, [0, found.length]);
    if (name === PLAYTHROUGHS || name === GAME_PLUS)
      return found.length > 0 ? hull(all, tracked.bounds) : all;
    if (seen === undefined) return all;
    const ending = model.story.linked.nodeSlot(foldName(presentNames(model.story).scene(seen)));
    return found.includes(ending) ? hull(all, [0, 1]) : all;
  }

  /** An award pays once, so what awards add is a total. */
  private withAwards(tracked: Tracked, facts: Facts, given: Interval): Interval {
    const { domain } = this;
    const anywhere = domain.whenever(this.start);
    let base = given;
    let added: Interval = [0, 0];
    for (const { award, op } of this.model.setters.awarding(tracked.variable!.name)) {
      if (!facts.canHold(award.when)) continue;
      const increment = asIncrement(op);
      const amount = domain.valueFor(tracked, increment?.by ?? op.value, anywhere);
      if (increment) added = calculate(increment.sign > 0 ? "+" : "-", added, hull(amount, [0, 0]));
      else base = hull(base, amount);
    }
    return calculate("+", clamp(base, tracked.bounds), added);
  }
}

function firstValueOf({ variable }: Tracked): Interval {
  const start = variable ? asNumber(variable, variable.start) : 0;
  return [start, start];
}
