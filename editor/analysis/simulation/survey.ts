import type { Story } from "#vm";
import { FigureRecorder, spreadOf, type Figures } from "./figures.ts";
import type { PlayerStyle } from "./players.ts";
import { Simulation, type Odds } from "./simulate.ts";

export interface SurveyOptions extends PlayerStyle {
  runs: number;
  seed?: number;
  playthrough?: number;
  /** The number variables to follow over time. */
  variables: string[];
}

export type Survey = Odds & Figures;

/** A few playthroughs come first, to tell how long the charts' time axis has to be. */
const TRIAL_RUNS = 20;
const FIRST_REPORT = 250;

/** Simulates with all figures. It pauses after each playthrough, and reports each time that their number doubles. */
export function* survey(
  story: Story,
  { runs, variables, ...style }: SurveyOptions,
): Generator<Survey | undefined, Survey> {
  const lengths: number[] = [];
  const trial = new Simulation(story.program, {
    ...style,
    recorder: { stop: (_, made) => (lengths[lengths.length - 1] = made), begin: () => lengths.push(0) },
  });
  while (lengths.length < TRIAL_RUNS) {
    trial.play(1);
    yield;
  }
  const recorder = new FigureRecorder(story, variables, spreadOf(lengths)[2]);
  const simulation = new Simulation(story.program, { ...style, recorder });
  for (let report = FIRST_REPORT; ;) {
    const odds = simulation.play(1);
    if (odds.runs >= runs) return { ...odds, ...recorder.figures() };
    yield odds.runs === report ? { ...odds, ...recorder.figures() } : undefined;
    if (odds.runs === report) report *= 2;
  }
}
