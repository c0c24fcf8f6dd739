import { GRADES } from "#schemas";
import type { Grade, PuzzleResult } from "#schemas";
import { mean, rankBy } from "../puzzles/index.ts";
import { gradeOf } from "../scoring/index.ts";
import { shortfallAfter, shortfallOf } from "./reach.ts";
import type { Shortfall } from "./reach.ts";
import { play } from "./sitting.ts";
import type { Sitting } from "./sitting.ts";

export const PLAYERS = ["random", "casual", "expert"] as const;
export type Player = (typeof PLAYERS)[number];

/** How many poems each kind of player writes. The seeds are always the same, so only an edit moves a figure. */
export const POEMS = 40;
/** A step is a poem by each player or, after these, the search for the best or the worst poem. */
export const STEPS = POEMS + 2;

export interface Tally {
  /** How many poems got each grade, best first. One that was not finished has none. */
  counts: number[];
  /** The average score and its grade. They are missing if no poem was finished. */
  score?: number;
  grade?: Grade;
  /** What the latest edit to this puzzle did to `score`. */
  change: number;
}

export interface Standing {
  tallies: Record<Player, Tally>;
  best?: PuzzleResult;
  worst?: PuzzleResult;
  shortfall?: Shortfall;
}

type Results = (PuzzleResult | undefined)[];

function averageOf(results: Results): number | undefined {
  const scores = results.flatMap((result) => result?.score ?? []);
  return scores.length > 0 ? Math.round(mean(scores)) : undefined;
}

/**
 * Plays a sitting many times, a step at a time. It starts from the poems of the trial before the edit and
 * replaces them one by one, so that a chart moves from its old shape to its new one and never empties.
 */
export class Trial {
  readonly sitting: Sitting;
  /** Counts its steps. */
  taken = 0;
  private readonly results: Record<Player | "best" | "worst", Results>;
  private readonly before: Partial<Record<Player, number>>;

  constructor(sitting: Sitting, earlier?: Trial) {
    this.sitting = sitting;
    this.results = { random: [], casual: [], expert: [], best: [], worst: [] };
    for (const player of [...PLAYERS, "best", "worst"] as const)
      this.results[player] = [...(earlier?.results[player] ?? [])];
    this.before = earlier?.isDone
      ? Object.fromEntries(PLAYERS.map((player) => [player, averageOf(earlier.results[player])]))
      : (earlier?.before ?? {});
  }

  get isDone(): boolean {
    return this.taken === STEPS;
  }

  step(): void {
    const round = this.taken++;
    if (round < POEMS) {
      for (const player of PLAYERS) this.results[player][round] = play(this.sitting, player, round + 1);
      return;
    }
    const player = round === POEMS ? "best" : "worst";
    this.results[player] = [play(this.sitting, player)];
  }

  poemsOf(player: Player): PuzzleResult[] {
    return this.results[player].filter((result) => result !== undefined);
  }

  standing(): Standing {
    const searched = [...this.results.best, ...this.results.worst].filter((result) => result !== undefined);
    const played = this.isDone ? PLAYERS.flatMap((player) => this.poemsOf(player)) : [];
    const all = [...searched, ...played];
    const [best] = rankBy(all, ({ score }) => score);
    const known = shortfallOf(this.sitting);
    const isOpen = this.isDone && known === undefined;
    return {
      shortfall: isOpen ? shortfallAfter(best) : known,
      tallies: { random: this.tally("random"), casual: this.tally("casual"), expert: this.tally("expert") },
      best,
      worst: rankBy(all, ({ score }) => -score)[0],
    };
  }

  private tally(player: Player): Tally {
    const poems = this.poemsOf(player);
    const counts = GRADES.map((grade) => poems.filter((poem) => poem.grade === grade).length);
    const score = averageOf(poems);
    if (score === undefined) return { counts, change: 0 };
    const change = score - (this.before[player] ?? score);
    return { counts, score, grade: gradeOf(score, this.sitting.config.rules), change };
  }
}

/** Steps whichever trial is furthest behind, until all are done or the time is up. */
export function advance(trials: readonly Trial[], milliseconds: number): void {
  const end = performance.now() + milliseconds;
  do {
    const open = trials.filter(({ isDone }) => !isDone);
    if (open.length === 0) return;
    open.reduce((slowest, trial) => (trial.taken < slowest.taken ? trial : slowest)).step();
  } while (performance.now() < end);
}
