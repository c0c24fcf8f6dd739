import { Domain } from "../ranges/domain.ts";
import type { Ranges } from "../ranges/ranges.ts";
import { Lasting } from "../ranges/lasting.ts";
import { proveRanges } from "../ranges/prove.ts";
import { ExhaustiveSearch } from "../search/exhaustive.ts";
import { FreeReads } from "../search/free-reads.ts";
import { Observer } from "../search/observer.ts";
import type { StateGraph } from "../search/state-graph.ts";
import type { Goal, Model } from "../story/model.ts";
import type { Facts } from "./facts.ts";

export const FIRST_STATES = 1500;

interface Visit {
  search: ExhaustiveSearch;
  observer: Observer;
}

const proofs = new WeakMap<Model, { domain: Domain; facts: Facts; start: Ranges }>();

/** Knows what cannot happen in a story: at first by ranges, and more exactly once it has seen every state. */
export class Prover {
  readonly domain: Domain;
  /** The best proof so far. */
  facts: Facts;
  private readonly model: Model;
  private readonly goals: Goal[];
  private readonly lasting: Lasting;
  private visit: Visit | undefined;
  private isFinished: boolean;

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
    this.isFinished = model.relevance.isOpaque;
  }

  /** Visits up to this many states. If those are all, they become the proof. */
  *explore(states: number): Generator<undefined> {
    while (!this.isFinished) {
      const { search, observer } = (this.visit ??= this.startVisit());
      yield* search.explore(states);
      if (!search.hasSeenAll) return;
      const facts: Facts = {
        rangesAt: (node, pc) => observer.rangesAt(node, pc),
        canTake: (edge) => observer.sawEdge(edge),
        canOffer: (option) => observer.sawOption(option),
        canHold: (when) => observer.sawHold(when),
        traps: () => search.graph.traps(),
      };
      if (this.lasting.grow(facts)) {
        this.visit = undefined;
      } else {
        this.facts = facts;
        this.isFinished = true;
      }
    }
  }

  /** The states that it has seen, if no player can do more in this story than a route can. */
  get statesOfRoutes(): StateGraph | undefined {
    const { story, relevance } = this.model;
    const hangsOnFree = [...relevance.free].some((name) => relevance.variables.has(name));
    return hangsOnFree || story.program.puzzleRules?.length ? undefined : this.visit?.search.graph;
  }

  private startVisit(): Visit {
    const { model, domain, lasting } = this;
    const observer = new Observer(model, domain, lasting.start);
    const reads = new FreeReads(model, domain, lasting.start);
    return { observer, search: new ExhaustiveSearch(model, this.goals, { observer, reads }) };
  }
}
