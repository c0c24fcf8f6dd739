import { keepLatest } from "#compiler";
import { Approach } from "../search/approach.ts";
import { Climber } from "../search/climber.ts";
import { ExhaustiveSearch, MOST_STATES } from "../search/exhaustive.ts";
import { Gaps } from "../search/gaps.ts";
import { FIRST_GAME, LONGEST_CHAIN } from "../search/origins.ts";
import { RouteBook, createDice } from "../search/playthrough.ts";
import type { StateGraph } from "../search/state-graph.ts";
import type { Goal, Model, Route } from "../story/model.ts";
import { allows } from "./facts.ts";
import type { Facts } from "./facts.ts";
import { outsideNeeds } from "./outside-needs.ts";
import { FIRST_STATES, Prover } from "./prover.ts";
import { Reasons } from "./reasons.ts";

export type Verdict =
  | ({ verdict: "reachable" } & Route)
  | { verdict: "impossible"; reason: string }
  | { verdict: "unknown"; reason?: string };

// Work is counted in choices and states, not in time, so that every machine gives the same answers.
const RANDOM_PLAYS = 30;
/** Of the budget. Where chance only wanders, the guided search needs the rest. */
const RANDOM_SHARE = 1 / 3;
const FIRST_WORK = 20_000;
const GUIDED_WORK_PER_STATE = 3;

/** Settles goals by proofs and by search, cheapest first, in rounds that each do more work than the last. */
export class Solver {
  private readonly model: Model;
  private readonly goals: Goal[];
  private readonly prover: Prover;
  private readonly book: RouteBook;
  private readonly climbers = new Map<Goal, Climber>();
  private readonly reasonsFrom = keepLatest(
    (facts: Facts) => new Reasons(this.model, this.prover.domain, facts),
  );
  private gaps: Gaps | undefined;
  private routeSearch: ExhaustiveSearch | undefined;
  private rounds = 0;

  constructor(model: Model, goals: Goal[], budget = Infinity) {
    this.model = model;
    this.goals = goals;
    this.prover = new Prover(model, goals);
    this.book = new RouteBook(model, goals, budget);
  }

  get facts(): Facts {
    return this.prover.facts;
  }

  get reasons(): Reasons {
    return this.reasonsFrom(this.facts);
  }

  /** No goal is open, or the budget is spent. */
  get isDone(): boolean {
    return this.book.isSpent || !this.hasOpen;
  }

  /** The share of the budget that is spent, or 1 when it is done. */
  get progress(): number {
    return this.isDone ? 1 : this.book.work / this.book.budget;
  }

  private get open(): Goal[] {
    return this.goals.filter((goal) => this.isOpen(goal));
  }

  private get hasOpen(): boolean {
    return this.goals.some((goal) => this.isOpen(goal));
  }

  /** Plays a route that was found earlier, for whichever goals it still passes. In New Game+, only `goal` counts. */
  suggest(route: Route, goal?: Goal): void {
    this.book.follow(route, goal);
  }

  /** Whether a route to the goal is known that is no longer than this one. */
  hasRoute(goal: Goal, { choose }: Route): boolean {
    return (this.book.routes.get(goal)?.choose.length ?? Infinity) <= choose.length;
  }

  /** Searches further for the open goals, until the budget is spent at the latest. It pauses often. */
  *round(): Generator<undefined> {
    const scale = 2 ** this.rounds;
    if (this.rounds++ === 0) yield* this.playAtRandom();
    else yield* this.playAgainAtRandom(RANDOM_PLAYS * scale);
    if (this.hasOpen) yield* this.searchAll(Math.min(MOST_STATES, FIRST_STATES * scale));
    for (const goal of this.open) {
      if (this.book.isSpent) return;
      if (!this.isOpen(goal)) continue;
      yield* this.climberOf(goal).climb(FIRST_WORK * scale);
      if (!this.isOpen(goal)) this.climbers.delete(goal);
    }
  }

  /** A first look at the states. It settles a small story, and finds the shortest routes. */
  *glance(): Generator<undefined> {
    yield* this.prover.explore(FIRST_STATES);
    const graph = this.prover.statesOfRoutes;
    if (graph) yield* this.followGuides(graph, FIRST_STATES);
  }

  verdict(goal: Goal): Verdict {
    const route = this.book.routes.get(goal);
    if (route) return { verdict: "reachable", ...route };
    if (allows(this.model, this.facts, goal)) {
      const needs = outsideNeeds(this.model, goal.node);
      if (needs.length === 0) return { verdict: "unknown" };
      const reason = `no route was found, but it depends on ${needs.join(" and ")}, which a player can change in ways that routes do not try`;
      return { verdict: "unknown", reason };
    }
    if (!this.facts.rangesAt(goal.node, 0))
      return { verdict: "impossible", reason: this.reasons.ofNode(goal.node) };
    const reason =
      goal.pc === "end"
        ? "every route leaves it before its last line"
        : this.reasons.ofOp(goal.node, goal.pc);
    return { verdict: "impossible", reason };
  }

  private isOpen(goal: Goal): boolean {
    return !this.book.routes.has(goal) && allows(this.model, this.facts, goal);
  }

  private climberOf(goal: Goal): Climber {
    const { model, climbers } = this;
    this.gaps ??= new Gaps(model);
    if (!climbers.has(goal)) {
      const approach = new Approach(model, this.facts, this.gaps, goal);
      climbers.set(goal, new Climber(model, approach, this.book, goal));
      this.book.chargeFor(model.nodes.length);
    }
    return climbers.get(goal)!;
  }

  private *searchAll(states: number): Generator<undefined> {
    yield* this.prover.explore(states);
    let graph = this.prover.statesOfRoutes;
    if (!graph && this.hasOpen) {
      this.routeSearch ??= new ExhaustiveSearch(this.model, this.open);
      yield* this.routeSearch.explore(states);
      ({ graph } = this.routeSearch);
    }
    if (graph) yield* this.followGuides(graph, states);
  }

  /** Follows the shortest way that was seen to each open goal, and tries seeds until the dice fall right. */
  private *followGuides(graph: StateGraph, states: number): Generator<undefined> {
    const { book } = this;
    for (const goal of this.goals) {
      if (book.isSpent || !this.isOpen(goal) || !graph.passes(goal)) continue;
      const guide = graph.guideTo(goal);
      book.chargeFor(graph.stepCount);
      const end = Math.min(book.budget, book.work + states * GUIDED_WORK_PER_STATE);
      let origin = FIRST_GAME;
      for (let seed = 1; this.isOpen(goal) && book.work < end; seed++) {
        const next = book.play(seed, guide.player, { origin, only: origin.route && goal });
        const goesOn = guide.needsNewGame && next && next.after.length < LONGEST_CHAIN;
        origin = goesOn ? next : FIRST_GAME;
        yield;
      }
    }
  }

  private *playAtRandom(): Generator<undefined> {
    const { book } = this;
    const dice = createDice(1);
    const hasTime = (): boolean => book.work < book.budget * RANDOM_SHARE;
    for (let seed = 1; seed <= RANDOM_PLAYS && hasTime() && this.hasOpen; seed++) {
      book.play(seed, (_, options) => (hasTime() ? dice(options) : undefined));
      yield;
    }
  }

  /** Finds starts for New Game+ that no condition points the way to. */
  private *playAgainAtRandom(plays: number): Generator<undefined> {
    const { book } = this;
    const { later } = book.origins;
    const dice = createDice(plays);
    for (let seed = 1; seed <= plays && later.length > 0 && !book.isSpent; seed++) {
      book.play(seed, (_, options) => dice(options), { origin: later[dice(later.length + 1)] });
      yield;
    }
  }
}
