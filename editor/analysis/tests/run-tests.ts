import { readRouteFile, type Declarations } from "#compiler";
import type { PreviewStart } from "#schemas";
import type { Machine, Story, StoryPlace } from "#vm";
import { Playback } from "../playback/playback.ts";
import { presentNames } from "../story/present-names.ts";
import { Coverage, type CoverageReport } from "./coverage.ts";
import { StepPlayer } from "./steps.ts";

export interface TestResult {
  file: string;
  /** Plays the route in the preview, as far as it got. */
  start: PreviewStart;
  ending?: string;
  /** Where the last step means to be, whether or not play got there. */
  aim?: StoryPlace;
  /** `line` is in the route's file, and `place` is where the story stood. */
  failure?: { message: string; line: number; place?: StoryPlace };
}

export interface TestsReport {
  results: TestResult[];
  coverage: CoverageReport;
}

export function runRoute(
  story: Story,
  declarations: Declarations,
  [file, text]: readonly [string, string],
  coverage?: Coverage,
): TestResult {
  const { value: route, diagnostics, rangeOf } = readRouteFile(file, text);
  if (diagnostics[0])
    return { file, start: {}, failure: { message: diagnostics[0].message, line: diagnostics[0].line } };

  const names = presentNames(story);
  const { seed, steps = [], ending } = route;
  const node = route.start === undefined ? undefined : names.scene(route.start);
  const playback = new Playback(
    story,
    { seed, node },
    coverage && ((machine: Machine) => coverage.trace(machine)),
  );
  const player = new StepPlayer({ story, declarations, names }, playback);
  const aimed = story.node(names.scene(steps.at(-1)?.in ?? ending ?? ""));
  const line = aimed?.code.find((op) => "id" in op && op.id === String(steps.at(-1)?.id));

  function result(message?: string, ...path: string[]): TestResult {
    coverage?.take(player.taken);
    const { event, moves } = playback;
    return {
      file,
      start: { seed, node, moves },
      ending: event.type === "ending" ? event.name : undefined,
      aim: aimed && { node: aimed.id, at: line?.at ?? 0 },
      failure: message
        ? { message, line: text.slice(0, rangeOf(path, "key").from).split("\n").length, place: event.place }
        : undefined,
    };
  }
  for (const [index, step] of steps.entries()) {
    const message = player.play(step);
    if (message) return result(message, "steps", String(index));
  }
  if (ending !== undefined) return result(player.endAt(ending), "ending");
  // A route that names no ending still must not run into an error on its way to the next choice.
  const isLastAChoice = steps.at(-1)?.choose !== undefined || steps.length === 0;
  if (isLastAChoice) while (playback.pass());
  return playback.event.type === "error" ? result(playback.event.message, "steps") : result();
}

/** Runs route files, each given as its path and its text. It pauses after each. */
export function* runTests(
  story: Story,
  declarations: Declarations,
  files: readonly (readonly [string, string])[],
): Generator<undefined, TestsReport> {
  const coverage = new Coverage(story);
  const results: TestResult[] = [];
  for (const file of files) {
    results.push(runRoute(story, declarations, file, coverage));
    yield;
  }
  return { results, coverage: coverage.report() };
}
