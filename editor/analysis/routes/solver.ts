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
const FIRST_WORK = 20_000;
const GUIDED_WORK_PER_STATE = 3;

/** Settles goals by proofs and by search, cheapest first, in rounds that each do more work than the last. */
export class Solver {
  private readonly model: Model;
  private readonly goals: Goal[];
  private readonly prover: Prover;
  private readonly book: RouteBook;
  private readonly climbers = new Map<Goal, Climber>();
  private gaps: Gaps | undefined;
  private routeSearch: ExhaustiveSearch | undefined;
  private rounds = 0;

  constructor(model: Model, goals: Goal[]) {
    this.model = model;
    this.goals = goals;
    this.prover = new Prover(model, goals);
    this.book = new RouteBook(model, goals);
  }

  get facts(): Facts {
    return this.prover.facts;
  }

  get reasons(): Reasons {
    return new Reasons(this.model, this.prover.domain, this.facts);
  }

  get open(): Goal[] {
    return this.goals.filter((goal) => this.isOpen(goal));
  }

  get work(): number {
    return this.book.work;
  }

  /** Plays a route that was found earlier, for whichever goals it still passes. In New Game+, only `goal` counts. */
  suggest(route: Route, goal?: Goal): void {
    this.book.follow(route, goal);
  }

  /** Searches further for the open goals, until `work` reaches the limit at the latest. It pauses often. */
  *round(limit: number): Generator<undefined> {
    const scale = 2 ** this.rounds;
    if (this.rounds++ === 0) yield* this.playAtRandom();
    else yield* this.playAgainAtRandom(RANDOM_PLAYS * scale, limit);
    if (this.open.length > 0) yield* this.searchAll(Math.min(MOST_STATES, FIRST_STATES * scale));
    for (const goal of this.open) {
      if (this.book.work >= limit) return;
      if (!this.isOpen(goal)) continue;
      yield* this.climberOf(goal).climb(Math.min(FIRST_WORK * scale, limit - this.book.work));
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
    if (!climbers.has(goal))
      climbers.set(
        goal,
        new Climber(model, new Approach(model, this.facts, this.gaps, goal), this.book, goal),
      );
    return climbers.get(goal)!;
  }

  private *searchAll(states: number): Generator<undefined> {
    yield* this.prover.explore(states);
    let graph = this.prover.statesOfRoutes;
    if (!graph && this.open.length > 0) {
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
      const guide = this.isOpen(goal) ? graph.guideTo(goal) : undefined;
      const end = book.work + states * GUIDED_WORK_PER_STATE;
      let origin = FIRST_GAME;
      for (let seed = 1; guide && this.isOpen(goal) && book.work < end; seed++) {
        const next = book.play(seed, guide.player, { origin, only: origin.route && goal });
        const goesOn = guide.needsNewGame && next && next.after.length < LONGEST_CHAIN;
        origin = goesOn ? next : FIRST_GAME;
        yield;
      }
    }
  }

  private *playAtRandom(): Generator<undefined> {
    const dice = createDice(1);
    for (let seed = 1; seed <= RANDOM_PLAYS && this.open.length > 0; seed++) {
      this.book.play(seed, (_, options) => dice(options));
      yield;
    }
  }

  /** Finds starts for New Game+ that no condition points the way to. */
  private *playAgainAtRandom(plays: number, limit: number): Generator<undefined> {
    const { book } = this;
    const { later } = book.origins;
    const dice = createDice(plays);
    for (let seed = 1; seed <= plays && later.length > 0 && book.work < limit; seed++) {
      book.play(seed, (_, options) => dice(options), { origin: later[dice(later.length + 1)] });
      yield;
    }
  }
}
