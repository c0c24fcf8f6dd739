import type { Machine, Run } from "#vm";
import type { Domain } from "../ranges/domain.ts";
import type { Facts } from "../routes/facts.ts";
import type { Goal, Model, Route } from "../story/model.ts";
import { hangsOnFree } from "../story/relevance.ts";
import { branchesOf, playOn } from "./branches.ts";
import { Observer } from "./observer.ts";
import { GoalWatch } from "./playthrough.ts";
import { createStateKey } from "./state-key.ts";

const OVER = 0;
const STEPS_PER_STATE = 40;
/** Where states are larger than this, or have hundreds of branches, fewer are followed. */
const KEY_LENGTH_PER_STATE = 400;

interface State {
  node: number;
  /** The state after each option or roll, and the watched goals that were passed on the way. */
  next: { state: number; goals: Goal[] }[];
}

/** Visits every state that a story can be in, merging those that differ only in what cannot matter. */
export class ExhaustiveSearch {
  private readonly model: Model;
  private readonly observer: Observer;
  private readonly watch: GoalWatch;
  private readonly keyOf: (machine: Machine) => string;
  private readonly ids = new Map<string, number>();
  private readonly states: State[] = [{ node: -1, next: [] }];
  /** The runs of the states that have not been followed yet. */
  private readonly waiting = new Map<number, Run>();
  private missedSome: boolean;
  private keyLength = 0;

  constructor(model: Model, domain: Domain, goals: Goal[]) {
    this.model = model;
    this.observer = new Observer(model, domain);
    this.watch = new GoalWatch(goals);
    this.keyOf = createStateKey(model);
    this.missedSome = hangsOnFree(model.relevance);

    const run = model.story.start({ canSave: false });
    run.machine.trace = (machine, first) => {
      this.observer.trace(machine, first);
      this.watch.trace(machine, first);
    };
    // The way into the first stop counts as a state of its own, so that goals before it are seen too.
    const first = { state: this.stateOf(playOn(run).run), goals: this.watch.collect(run) };
    this.states.push({ node: model.graph.start, next: [first] });
  }

  /** Goes on until all is seen, or there are this many states. */
  *explore(limit: number): Generator<undefined> {
    for (const [id, run] of this.waiting) {
      if (this.states.length > limit || this.observer.steps > limit * STEPS_PER_STATE) return;
      if (this.keyLength > limit * KEY_LENGTH_PER_STATE) return;
      yield;
      this.waiting.delete(id);
      this.observer.resume(run.machine);
      for (const next of branchesOf(run)) {
        if (next) this.states[id]!.next.push({ state: this.stateOf(next), goals: this.watch.collect(next) });
        else this.missedSome = true;
        this.observer.resume(run.machine);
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
      traps: () => {
        const distances = this.distances(({ state }) => state === OVER);
        return [
          ...new Set(
            this.states.filter((_, id) => id !== OVER && distances[id] === Infinity).map(({ node }) => node),
          ),
        ];
      },
    };
  }

  /** Follows the shortest ways that were seen, with real dice, and tries seeds until they fall right. */
  *findRoute(goal: Goal, seeds: number): Generator<undefined, Route | undefined> {
    const distances = this.distances(({ goals }) => goals.includes(goal));
    if (distances.every((distance) => distance === Infinity)) return undefined;
    const cost = ({ state, goals }: State["next"][number]): number =>
      goals.includes(goal) ? -1 : distances[state]!;
    for (let seed = 1; seed <= seeds; seed++) {
      yield;
      const watch = new GoalWatch([goal]);
      const run = this.model.story.start({ seed, canSave: false });
      run.machine.trace = watch.trace;
      const choose: number[] = [];
      while (choose.length < this.states.length * 2) {
        const isOver = run.skipToChoice() === 0;
        if (watch.collect(run).length > 0) return { choose, seed };
        const costs = isOver
          ? []
          : (this.states[this.ids.get(this.keyOf(run.machine)) ?? OVER]?.next.map(cost) ?? []);
        const best = Math.min(...costs);
        if (best === Infinity) break;
        choose.push(costs.indexOf(best) + 1);
        run.choose(costs.indexOf(best));
      }
    }
    return undefined;
  }

  private stateOf(run: Run): number {
    if (run.machine.phase === "over") return OVER;
    const key = this.keyOf(run.machine);
    this.keyLength += key.length;
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.states.push({ node: run.machine.node, next: [] }) - 1;
      this.ids.set(key, id);
      this.waiting.set(id, run);
    }
    return id;
  }

  /** For each state, the fewest steps to a state that has a wanted step. */
  private distances(isWanted: (step: State["next"][number]) => boolean): Float64Array {
    const distances = new Float64Array(this.states.length).fill(Infinity);
    const earlier = this.states.map((): number[] => []);
    const queue: number[] = [];
    for (const [id, { next }] of this.states.entries()) {
      for (const { state } of next) earlier[state]!.push(id);
      if (next.some(isWanted)) queue.push(id);
    }
    for (const id of queue) distances[id] = 0;
    for (const id of queue) {
      for (const other of earlier[id]!) {
        if (distances[other] !== Infinity) continue;
        distances[other] = distances[id]! + 1;
        queue.push(other);
      }
    }
    return distances;
  }
}
