import { Domain } from "../ranges/domain.ts";
import { proveRanges } from "../ranges/prove.ts";
import { Climber } from "../search/climber.ts";
import { ExhaustiveSearch } from "../search/exhaustive.ts";
import { Gaps } from "../search/gaps.ts";
import { RouteBook, createDice } from "../search/playthrough.ts";
import type { Goal, Model, Route } from "../story/model.ts";
import { hangsOnFree } from "../story/relevance.ts";
import { allows } from "./facts.ts";
import type { Facts } from "./facts.ts";
import { Reasons } from "./reasons.ts";

export type Verdict =
  | ({ verdict: "reachable" } & Route)
  | { verdict: "impossible"; reason: string }
  | { verdict: "unknown" };

// Work is counted in choices and states, not in time, so that every machine gives the same answers.
const RANDOM_PLAYS = 30;
const FIRST_WORK = 20_000;
const FIRST_STATES = 1500;
const MOST_STATES = 100_000;

const proofs = new WeakMap<Model, { domain: Domain; facts: Facts }>();

/** The ranges hold whatever the goals are, so all searches of one story share them. */
function proofOf(model: Model): { domain: Domain; facts: Facts } {
  if (!proofs.has(model)) {
    const domain = new Domain(model);
    proofs.set(model, { domain, facts: proveRanges(model, domain) });
  }
  return proofs.get(model)!;
}

/** Settles goals by proofs and by search, cheapest first, in rounds that each do more work than the last. */
export class Solver {
  /** The best proof so far. */
  facts: Facts;
  private readonly model: Model;
  private readonly goals: Goal[];
  private readonly domain: Domain;
  private readonly book: RouteBook;
  private readonly climbers = new Map<Goal, Climber>();
  private gaps: Gaps | undefined;
  private exhaustive: ExhaustiveSearch | undefined;
  private rounds = 0;

  constructor(model: Model, goals: Goal[]) {
    this.model = model;
    this.goals = goals;
    ({ domain: this.domain, facts: this.facts } = proofOf(model));
    this.book = new RouteBook(model, goals);
  }

  get reasons(): Reasons {
    return new Reasons(this.model, this.domain, this.facts);
  }

  get open(): Goal[] {
    return this.goals.filter((goal) => !this.book.routes.has(goal) && allows(this.model, this.facts, goal));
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
    for (const goal of this.open) {
      if (this.book.work >= limit) return;
      this.gaps ??= new Gaps(this.model);
      const climber =
        this.climbers.get(goal) ?? new Climber(this.model, this.facts, this.gaps, this.book, goal);
      this.climbers.set(goal, climber);
      yield* climber.climb(Math.min(FIRST_WORK * scale, limit - this.book.work));
    }
    if (this.open.length > 0) yield* this.searchAll(Math.min(MOST_STATES, FIRST_STATES * scale));
  }

  /** A first look at the states. It is brief where it can prove nothing, and can only find the shortest routes. */
  *glance(): Generator<undefined> {
    yield* this.searchAll(hangsOnFree(this.model.relevance) ? FIRST_STATES / 10 : FIRST_STATES);
  }

  /** Tries to see every state, which proves more than ranges can. */
  private *searchAll(states: number): Generator<undefined> {
    this.exhaustive ??= new ExhaustiveSearch(this.model, this.domain, this.open);
    yield* this.exhaustive.explore(states);
    this.facts = this.exhaustive.facts() ?? this.facts;
    for (const goal of this.open) {
      const route = yield* this.exhaustive.findRoute(goal, states);
      if (route) this.book.follow(route);
    }
  }

  verdict(goal: Goal): Verdict {
    const route = this.book.routes.get(goal);
    if (route) return { verdict: "reachable", ...route };
    if (allows(this.model, this.facts, goal)) return { verdict: "unknown" };
    if (!this.facts.rangesAt(goal.node, 0))
      return { verdict: "impossible", reason: this.reasons.ofNode(goal.node) };
    const reason =
      goal.pc === "end"
        ? "every route leaves it before its last line"
        : this.reasons.ofOp(goal.node, goal.pc);
    return { verdict: "impossible", reason };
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
    const dice = createDice(plays);
    const { later } = this.book.origins;
    for (let seed = 1; seed <= plays && later.length > 0 && this.book.work < limit; seed++) {
      this.book.play(seed, (_, options) => dice(options), { origin: later[dice(later.length + 1)] });
      yield;
    }
  }
}
