import { hasNewGamePlus, type Program, type ProgramNode } from "#schemas";
import { Story, valuesAfter } from "#vm";
import type { StoryErrorCode, StoryPlace, Run, Values } from "#vm";
import { choiceLimit, createDice } from "../search/playthrough.ts";
import { LoopWatch } from "./loop-watch.ts";
import { createPlayer } from "./players.ts";
import type { PlayerStyle, SimulatedPlayer } from "./players.ts";

/** Playthroughs take turns, so that a long story's next few scenes are fetched from memory once for them all. */
export const RUNS_SIDE_BY_SIDE = 256;
const CHOICES_A_TURN = 64;

/** Gathers figures from playthroughs. */
export interface Recorder {
  /** May set the run's tracer. */
  begin?(run: Run): void;
  /** At each choice, and at the end. `made` counts the choices so far. */
  stop?(run: Run, made: number): void;
  end?(run: Run): void;
}

export interface SimulationOptions extends PlayerStyle {
  seed?: number;
  /** From 1. Each run first plays the earlier ones, each leading into New Game+, and counts only this one. */
  playthrough?: number;
  recorder?: Recorder;
}

/** A mistake in the story that stopped some playthroughs. */
export interface Stoppage {
  code: StoryErrorCode;
  message: string;
  place: StoryPlace;
  runs: number;
}

export interface Odds {
  runs: number;
  /** Every ending, by its name as written. */
  endings: [string, number][];
  /** Playthroughs that stopped without an ending, or were still going after the limit of choices. */
  unfinished: number;
  /** These playthroughs are among the unfinished. */
  errors: Stoppage[];
}

/** Plays a story many times. `play` can be called again and again, to show progress between batches. */
export class Simulation {
  readonly story: Story;
  private readonly recorder: Recorder | undefined;
  private readonly dice: (count: number) => number;
  private readonly player: SimulatedPlayer;
  private readonly limit: number;
  private readonly counts = new Map<string | undefined, number>();
  private readonly errors = new Map<string, Stoppage>();
  private readonly earlier: number;
  private readonly endings: ProgramNode[];
  private readonly loops = new LoopWatch();
  private runs = 0;

  constructor(program: Program, options: SimulationOptions = {}) {
    this.story = new Story(program);
    this.recorder = options.recorder;
    this.earlier = hasNewGamePlus(program) ? (options.playthrough ?? 1) - 1 : 0;
    this.dice = createDice(options.seed ?? 1);
    this.player = createPlayer(this.story, options, this.loops);
    this.endings = program.nodes.filter(({ kind }) => kind === "ending");
    this.limit = choiceLimit(program);
  }

  play(runs: number): Odds {
    // A recorder follows one playthrough at a time.
    const width = this.recorder ? 1 : RUNS_SIDE_BY_SIDE;
    for (let begun = 0; begun < runs; begun += width) {
      let playing = Array.from({ length: Math.min(width, runs - begun) }, () =>
        this.playAndCount(this.dice(2 ** 31)),
      );
      while (playing.length > 0) playing = playing.filter((turns) => !turns.next().done);
    }
    this.runs += runs;
    return {
      runs: this.runs,
      endings: this.endings.map(({ id, name }) => [name, this.counts.get(id) ?? 0]),
      unfinished: this.counts.get(undefined) ?? 0,
      errors: [...this.errors.values()],
    };
  }

  private countError(run: Run): void {
    const { error } = run.machine;
    if (!error) return;
    const { place } = run;
    // Which of a loop's lines a run stops at is chance.
    const key = `${error.code} ${place.node} ${error.code === "endless-loop" ? "" : place.at}`;
    const stoppage = this.errors.get(key) ?? { ...error, place, runs: 0 };
    this.errors.set(key, { ...stoppage, runs: stoppage.runs + 1 });
  }

  private *playAndCount(seed: number): Generator<undefined> {
    const dice = createDice(seed);
    let values: Values = [];
    for (let game = 0; game < this.earlier; game++) {
      const earlier = yield* this.playOnce(values, dice);
      if (earlier.ending !== undefined) values = valuesAfter(earlier);
    }
    const run = yield* this.playOnce(values, dice, this.recorder);
    this.counts.set(run.ending, (this.counts.get(run.ending) ?? 0) + 1);
    this.countError(run);
  }

  private *playOnce(
    values: Values,
    dice: (count: number) => number,
    recorder?: Recorder,
  ): Generator<undefined, Run> {
    const run = this.story.start({ seed: dice(2 ** 31), values, canSave: false });
    recorder?.begin?.(run);
    for (let made = 0; ; made++) {
      const options = this.loops.skipToChoice(run);
      recorder?.stop?.(run, made);
      if (options === 0 || made === this.limit) break;
      run.choose(this.player(run, options, dice));
      if (made % CHOICES_A_TURN === CHOICES_A_TURN - 1) yield;
    }
    recorder?.end?.(run);
    return run;
  }
}
