import { Domain } from "../ranges/domain.ts";
import type { Ranges } from "../ranges/domain.ts";
import { Lasting } from "../ranges/lasting.ts";
import { proveRanges } from "../ranges/prove.ts";
import { ExhaustiveSearch } from "../search/exhaustive.ts";
import type { StateGraph } from "../search/state-graph.ts";
import type { Goal, Model } from "../story/model.ts";
import type { Facts } from "./facts.ts";

export const FIRST_STATES = 1500;

const proofs = new WeakMap<Model, { domain: Domain; facts: Facts; start: Ranges }>();

/** Knows what cannot happen in a story: at first by ranges, and more exactly once it has seen every state. */
export class Prover {
  readonly domain: Domain;
  /** The best proof so far. */
  facts: Facts;
  private readonly model: Model;
  private readonly goals: Goal[];
  private readonly lasting: Lasting;
  private search: ExhaustiveSearch | undefined;
  private isExact = false;

  constructor(model: Model, goals: Goal[]) {
    // The ranges hold whatever the goals are, so all searches of one story share them.
    if (!proofs.has(model)) {
      const domain = new Domain(model);
      proofs.set(model, { domain, ...proveRanges(model, domain) });
    }
    const { domain, facts, start } = proofs.get(model)!;
    this.model = model;
    this.goals = goals;
    this.domain = domain;
    this.facts = facts;
    this.lasting = new Lasting(model, domain, start);
  }

  /** Visits up to this many states, and gives those that it has seen. */
  *explore(states: number): Generator<undefined, StateGraph> {
    const { model, domain, goals, lasting } = this;
    for (;;) {
      const search = (this.search ??= new ExhaustiveSearch(model, domain, goals, lasting.start));
      yield* search.explore(states);
      const facts = this.isExact ? undefined : search.facts();
      if (!facts) return search.graph;
      if (lasting.grow(facts)) {
        this.search = undefined;
      } else {
        this.facts = facts;
        this.isExact = true;
      }
    }
  }
}
