import type { Machine } from "#vm";
import type { Goal, Model } from "../story/model.ts";
import type { Player } from "./playthrough.ts";
import { createStateKey } from "./state-key.ts";

export const OVER = 0;
/** The start of a first game. */
export const FIRST = 1;

/** From one state to another, by an option or a roll. */
interface Step {
  option: number;
  state: number;
  /** The watched goals that are passed on the way. */
  goals: Goal[];
  /** It passes an ending, and starts New Game+. */
  isNewGame: boolean;
}

/** The states of a story that have been seen, and the steps between them. */
export class StateGraph {
  /** A measure of its memory. */
  keyLength = 0;
  stepCount = 0;
  /** The nodes that have a state. */
  readonly nodes = new Set<number>();
  private readonly keyOf: (machine: Machine) => string;
  private readonly ids = new Map<string, number>();
  private readonly states: { node: number; next: Step[] }[] = [{ node: -1, next: [] }];
  private readonly passed = new Set<Goal>();

  constructor(model: Model, telling: Set<string>) {
    this.keyOf = createStateKey(model, telling);
  }

  get size(): number {
    return this.states.length;
  }

  add(machine: Machine): { id: number; isNew: boolean } {
    const key = this.keyOf(machine);
    this.keyLength += key.length;
    const known = this.ids.get(key);
    if (known !== undefined) return { id: known, isNew: false };
    this.nodes.add(machine.node);
    this.ids.set(key, this.size);
    return { id: this.states.push({ node: machine.node, next: [] }) - 1, isNew: true };
  }

  connect(from: number, step: Step): void {
    this.states[from]!.next.push(step);
    this.stepCount++;
    for (const goal of step.goals) this.passed.add(goal);
  }

  /** The nodes of the states from which no game comes to an end. */
  traps(): number[] {
    const distances = this.distances(({ state }) => state === OVER, false);
    const trapped = this.states.filter((_, id) => id !== OVER && distances[id] === Infinity);
    return [...new Set(trapped.map(({ node }) => node))];
  }

  passes(goal: Goal): boolean {
    return this.passed.has(goal);
  }

  /** A player who takes the shortest way that was seen to a goal, and hopes that the dice fall right. */
  guideTo(goal: Goal): { player: Player; needsNewGame: boolean } {
    const isWanted = ({ goals }: Step): boolean => goals.includes(goal);
    const inOneGame = this.distances(isWanted, false);
    const needsNewGame = inOneGame[FIRST] === Infinity;
    const distances = needsNewGame ? this.distances(isWanted, true) : inOneGame;
    const costOf = (step: Step): number => {
      if (isWanted(step)) return -1;
      return step.isNewGame && !needsNewGame ? Infinity : distances[step.state]!;
    };
    const player: Player = ({ machine }, _, made) => {
      const { next } = this.states[this.ids.get(this.keyOf(machine)) ?? OVER]!;
      const best = next.reduce((first, step) => (costOf(step) < costOf(first) ? step : first), next[0]!);
      return next.length > 0 && costOf(best) < Infinity && made < this.size * 2 ? best.option : undefined;
    };
    return { player, needsNewGame };
  }

  /** For each state, the fewest steps to a state that has a wanted step. */
  private distances(isWanted: (step: Step) => boolean, crossesGames: boolean): Float64Array {
    const distances = new Float64Array(this.size).fill(Infinity);
    const earlier = this.states.map((): number[] => []);
    const queue: number[] = [];
    for (const [id, { next }] of this.states.entries()) {
      for (const { state, isNewGame } of next) if (crossesGames || !isNewGame) earlier[state]!.push(id);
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
