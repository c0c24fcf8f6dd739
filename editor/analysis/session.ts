import type { Chapter, Declarations } from "#compiler";
import { patchProgram } from "#game";
import type { PacingRules, PreviewStart, ProgramPatch } from "#schemas";
import { Story } from "#vm";
import type { StoryPlace } from "#vm";
import { checkPacing, type PacingBreach } from "./audit/pacing.ts";
import { timelineOf, type Timeline } from "./playback/timeline.ts";
import { analyseRoutes, searchRouteTo, type Arrival, type RoutesReport } from "./routes/routes.ts";
import { survey, type Survey, type SurveyOptions } from "./simulation/survey.ts";
import type { Route } from "./story/model.ts";
import { recordRoute } from "./tests/record.ts";
import { runRoute, runTests, type TestResult, type TestsReport } from "./tests/run-tests.ts";

/** Long work, which is done a slice at a time: what each takes, and what it gives. */
export interface Tasks {
  routes(args: undefined): RoutesReport;
  tests(files: [string, string][]): TestsReport;
  survey(options: SurveyOptions): Survey;
  pacing(args: { rules: PacingRules; chapters: Pick<Chapter, "nodes">[] }): PacingBreach[];
  arrival(args: { place: StoryPlace; hints: Route[] }): Arrival;
}

export type TaskArgs<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
export type TaskResult<Name extends keyof Tasks> = ReturnType<Tasks[Name]>;

/** It pauses by yielding, with or without a result so far. */
type Work<Result> = Generator<Result | undefined, Result>;

/** How long other requests may have to wait for a task. */
const SLICE_MS = 25;

/** The analysis worker's side. A task goes on only while the page asks for more, so dropping it cancels it. */
export class AnalysisSession {
  private story!: Story;
  private declarations!: Declarations;
  private earlier: RoutesReport | undefined;
  private readonly running = new Map<keyof Tasks, Work<unknown>>();
  private readonly tasks: { [Name in keyof Tasks]: (args: TaskArgs<Name>) => Work<TaskResult<Name>> } = {
    routes: () => this.routes(),
    tests: (files) => runTests(this.story, this.declarations, files),
    survey: (options) => survey(this.story, options),
    pacing: ({ rules, chapters }) => checkPacing(this.story, rules, chapters),
    arrival: ({ place, hints }) =>
      searchRouteTo(this.story.program, place, [...hints, ...this.knownRoutes()]),
  };

  update(patch: ProgramPatch | undefined, declarations: Declarations | undefined): void {
    if (patch) this.story = new Story(patchProgram(this.story?.program, patch));
    if (declarations) this.declarations = declarations;
  }

  /** Starts a task, in place of any of that name. */
  begin<Name extends keyof Tasks>(name: Name, args: TaskArgs<Name>): void {
    this.running.set(name, this.tasks[name](args));
  }

  advance(name: keyof Tasks): { result?: unknown; isDone: boolean } {
    const work = this.running.get(name)!;
    let result: unknown;
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const { value, done } = work.next();
      if (done) return { result: value, isDone: true };
      result = value ?? result;
    }
    return { result, isDone: false };
  }

  timeline(start: PreviewStart): Timeline | undefined {
    return timelineOf(this.story, start);
  }

  record(start: PreviewStart, expectations: string[]): string {
    return recordRoute(this.story, start, expectations);
  }

  replay(file: string, text: string): TestResult {
    return runRoute(this.story, this.declarations, [file, text]);
  }

  private knownRoutes(): Route[] {
    return (this.earlier?.endings ?? []).flatMap((ending) => (ending.verdict === "reachable" ? ending : []));
  }

  private *routes(): Work<RoutesReport> {
    let latest!: RoutesReport;
    for (const report of analyseRoutes(this.story.program, { earlier: this.earlier })) {
      if (report) this.earlier = latest = report;
      yield report;
    }
    return latest;
  }
}
