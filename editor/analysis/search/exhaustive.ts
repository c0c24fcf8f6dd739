import type { Run, Values } from "#vm";
import type { Domain, Ranges } from "../ranges/domain.ts";
import type { Facts } from "../routes/facts.ts";
import type { Goal, Model } from "../story/model.ts";
import { branchesOf } from "./branches.ts";
import { FreeReads } from "./free-reads.ts";
import { Observer } from "./observer.ts";
import { GoalWatch } from "./playthrough.ts";
import { FIRST, OVER, StateGraph } from "./state-graph.ts";

const STEPS_PER_STATE = 40;
/** Where states are larger than this, or have hundreds of branches, fewer are followed. */
const KEY_LENGTH_PER_STATE = 400;

/** Visits every state that a story can be in, merging those that differ only in what cannot matter. */
export class ExhaustiveSearch {
  readonly graph: StateGraph;
  private readonly model: Model;
  private readonly observer: Observer;
  private readonly watch: GoalWatch;
  private readonly reads: FreeReads;
  /** The relevant variables that pass from an ending into New Game+. */
  private readonly carried: string[];
  /** The runs of the states that have not been followed yet. */
  private readonly waiting = new Map<number, Run>();
  private missedSome: boolean;

  /** `start` has the ranges of the free variables. */
  constructor(model: Model, domain: Domain, goals: Goal[], start: Ranges) {
    const { variables, free, isOpaque } = model.relevance;
    this.model = model;
    this.graph = new StateGraph(model);
    this.observer = new Observer(model, domain, start);
    this.watch = new GoalWatch(goals);
    this.reads = new FreeReads(model, domain, start);
    this.carried = model.story.program.variables.flatMap(({ name, keep }) =>
      keep && variables.has(name) && !free.has(name) ? name : [],
    );
    this.missedSome = isOpaque;
    this.begin([]);
  }

  /** Goes on until all is seen, or there are this many states. */
  *explore(limit: number): Generator<undefined> {
    const { graph, observer } = this;
    for (const [id, run] of this.waiting) {
      if (graph.size > limit || observer.steps > limit * STEPS_PER_STATE) return;
      if (graph.keyLength > limit * KEY_LENGTH_PER_STATE) return;
      yield;
      this.waiting.delete(id);
      observer.resume(run.machine);
      for (const branch of branchesOf(run, this.reads)) {
        if (branch) this.follow(id, branch.run, branch.option);
        else this.missedSome = true;
        observer.resume(run.machine);
      }
    }
  }

  /** What was seen, if that is all that can happen. */
  facts(): Facts | undefined {
    if (this.missedSome || this.waiting.size > 0) return undefined;
    return {
      rangesAt: (node, pc) => this.observer.rangesAt(node, pc),
      canTake: (edge) => this.observer.sawEdge(edge),
      canOffer: (option) => this.observer.sawOption(option),
      canHold: (when) => this.observer.sawHold(when),
      traps: () => this.graph.traps(),
    };
  }

  private follow(from: number, run: Run, option: number): void {
    const goals = this.watch.collect(run);
    this.graph.connect(from, { option, state: this.stateOf(run), goals, isNewGame: false });
    if (run.ending === undefined || this.carried.length === 0) return;
    const state = this.begin(this.carried.map((name) => [name, run.get(name)!]));
    if (state !== FIRST) this.graph.connect(from, { option, state, goals, isNewGame: true });
  }

  private begin(values: Values): number {
    const run = this.model.story.start({ values, canSave: false });
    run.machine.trace = (machine, first) => {
      this.observer.trace(machine, first);
      this.watch.trace(machine, first);
    };
    return this.stateOf(run);
  }

  private stateOf(run: Run): number {
    if (run.machine.phase === "over") return OVER;
    const { id, isNew } = this.graph.add(run.machine);
    if (isNew) this.waiting.set(id, run);
    return id;
  }
}
