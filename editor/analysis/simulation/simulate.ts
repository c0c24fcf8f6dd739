import type { Program } from "#schemas";
import { Story } from "#vm";
import type { Run } from "#vm";
import { choiceLimit, createDice } from "../search/playthrough.ts";
import { createPlayer } from "./players.ts";
import type { PlayerStyle } from "./players.ts";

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
  recorder?: Recorder;
}

export interface Odds {
  runs: number;
  /** Every ending, by its name as written. */
  endings: [string, number][];
  /** Playthroughs that stopped without an ending, or were still going after the limit of choices. */
  unfinished: number;
}

/** Plays a story many times. `play` can be called again and again, to show progress between batches. */
export class Simulation {
  readonly story: Story;
  private readonly recorder: Recorder | undefined;
  private readonly dice: (count: number) => number;
  private readonly player: ReturnType<typeof createPlayer>;
  private readonly counts = new Map<string | undefined, number>();
  private runs = 0;

  constructor(program: Program, options: SimulationOptions = {}) {
    this.story = new Story(program);
    this.recorder = options.recorder;
    this.dice = createDice(options.seed ?? 1);
    this.player = createPlayer(this.story, options, this.dice);
  }

  play(runs: number): Odds {
    const limit = choiceLimit(this.story.program);
    const { recorder, player } = this;
    for (let count = 0; count < runs; count++) {
      const run = this.story.start({ seed: this.dice(2 ** 31), canSave: false });
      recorder?.begin?.(run);
      for (let made = 0; ; made++) {
        const options = run.skipToChoice();
        recorder?.stop?.(run, made);
        if (options === 0 || made === limit) break;
        run.choose(player(run, options)!);
      }
      recorder?.end?.(run);
      this.counts.set(run.ending, (this.counts.get(run.ending) ?? 0) + 1);
    }
    this.runs += runs;
    const endings = this.story.program.nodes.filter(({ kind }) => kind === "ending");
    return {
      runs: this.runs,
      endings: endings.map(({ id, name }) => [name, this.counts.get(id) ?? 0]),
      unfinished: this.counts.get(undefined) ?? 0,
    };
  }
}
