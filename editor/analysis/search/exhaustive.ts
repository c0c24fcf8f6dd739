import { hasNewGamePlus } from "#schemas";
import { valuesAfter } from "#vm";
import type { Run, Values } from "#vm";
import type { Goal, Model } from "../story/model.ts";
import { branchesOf } from "./branches.ts";
import { cutShort, widthOf } from "./effort.ts";
import type { FreeReads } from "./free-reads.ts";
import type { Observer } from "./observer.ts";
import { GoalWatch } from "./playthrough.ts";
import { FIRST, OVER, StateGraph } from "./state-graph.ts";
import { tellingVariables } from "./state-key.ts";

export const MOST_STATES = 100_000;
const STEPS_PER_STATE = 40;
/** Looking through this many options, nodes or variables is as much work as a step. */
const LOOKS_A_STEP = 32;
/** Where states are larger than this, or have hundreds of branches, fewer are followed. */
const KEY_LENGTH_PER_STATE = 400;
const BRANCHES_A_TURN = 50;

/** With these, a search sees all that any player can do. Without them, it sees what a route can. */
interface Proving {
  observer: Observer;
  reads: FreeReads;
}

/** Visits every state that a story can be in, merging those that differ only in what cannot matter. */
export class ExhaustiveSearch {
  readonly graph: StateGraph;
  private readonly model: Model;
  private readonly proving: Proving | undefined;
  private readonly watch: GoalWatch;
  /** Something that tells states apart passes from an ending into New Game+. */
  private readonly carries: boolean;
  /** The runs of the states that have not been followed yet. */
  private readonly waiting = new Map<number, Run>();
  private readonly walk = this.followAll();
  private missedSome = false;
  private steps = 0;

  constructor(model: Model, goals: Goal[], proving?: Proving) {
    const { program } = model.story;
    const { variables, free } = model.relevance;
    const telling = proving
      ? new Set([...variables].filter((name) => !free.has(name)))
      : tellingVariables(model);
    this.model = model;
    this.proving = proving;
    this.graph = new StateGraph(model, telling);
    this.watch = new GoalWatch(goals);
    this.carries =
      hasNewGamePlus(program) && program.variables.some(({ name, keep }) => keep && telling.has(name));
    this.begin([]);
  }

  get hasSeenAll(): boolean {
    return !this.missedSome && this.waiting.size === 0;
  }

  /** Goes on until all is seen, or there are plainly more states than this. */
  *explore(limit: number): Generator<undefined> {
    const { graph } = this;
    while (this.waiting.size > 0) {
      const expected = this.expectedStates();
      if (expected > MOST_STATES * 2) {
        this.missedSome = true;
        return this.waiting.clear();
      }
      if (expected > limit * 2) return;
      if (graph.size > limit || this.steps > limit * STEPS_PER_STATE) return;
      if (graph.keyLength > limit * KEY_LENGTH_PER_STATE) return;
      yield;
      this.walk.next();
    }
  }

  /** Pauses after each state, and within one that has many branches. */
  private *followAll(): Generator<undefined> {
    const { proving } = this;
    for (const [id, run] of this.waiting) {
      proving?.observer.resume(run.machine);
      let branches = 0;
      for (const branch of branchesOf(run, proving?.reads)) {
        if (branch) this.follow(id, branch.run, branch.option);
        else this.missedSome = true;
        if (++branches % BRANCHES_A_TURN === 0) yield;
        proving?.observer.resume(run.machine);
      }
      this.waiting.delete(id);
      yield;
    }
  }

  /** How many states the whole story has, at the rate of the nodes that have been seen. */
  private expectedStates(): number {
    const { graph, model } = this;
    return (graph.size / graph.nodes.size) * model.graph.order.length;
  }

  private follow(from: number, run: Run, option: number): void {
    const goals = this.watch.collect(run);
    this.graph.connect(from, { option, state: this.stateOf(run), goals, isNewGame: false });
    if (run.ending === undefined || !this.carries) return;
    const state = this.begin(valuesAfter(run));
    if (state !== FIRST) this.graph.connect(from, { option, state, goals, isNewGame: true });
  }

  private begin(values: Values): number {
    const run = this.model.story.start({ values, canSave: false });
    const { variables, visits } = this.model.relevance;
    run.machine.trace = (machine, first) => {
      this.steps += 1 + Math.floor((widthOf(machine) + variables.size + visits.size) / LOOKS_A_STEP);
      if (this.steps > MOST_STATES * STEPS_PER_STATE) {
        this.missedSome = true;
        cutShort(machine);
      }
      this.proving?.observer.trace(machine, first);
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
