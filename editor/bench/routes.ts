import { Compiler as InkCompiler } from "inkjs/full";
import { findRouteTo } from "#analysis";
import { compileProject } from "#compiler";
import { readFolder } from "#server";
import { scenewright } from "../e2e/command.ts";
import { inRepository } from "../e2e/served-project.ts";
import { timed } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { dice } from "./generated-story.ts";
import { timeInEditor } from "./routes-editor.ts";
import { asInk, fitsInk } from "./story-formats.ts";

const INK_RUNS = 15;
const OWN_RUNS = 5000;
const TIMES_AS_MANY = 100;

function inkPlaythroughsPerSecond(source: string): number {
  const story = new InkCompiler(source).Compile();
  const roll = dice(1);
  const start = performance.now();
  for (let run = 0; run < INK_RUNS; run++) {
    story.ResetState();
    for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
      story.ChooseChoiceIndex(roll(0, story.currentChoices.length - 1));
    }
  }
  return INK_RUNS / ((performance.now() - start) / 1000);
}

function timeRoutes(folder: string): Promise<number> {
  return timed(() => {
    const { endings } = JSON.parse(scenewright("routes", folder, "--json").stdout) as {
      endings: { verdict: string }[];
    };
    if (endings.some(({ verdict }) => verdict === "unknown")) throw new Error("An ending was left unknown.");
  });
}

export const routesBenchmark: Benchmark = {
  name: "routes",
  async run(bench) {
    const { folder } = bench.project(bench.layouts[0]!.files);
    const peer = fitsInk(bench.story) ? inkPlaythroughsPerSecond(asInk(bench.story)) : undefined;
    const { seconds } = JSON.parse(
      scenewright("simulate", folder, "--runs", String(OWN_RUNS), "--json").stdout,
    ) as { seconds: number };
    const { program } = compileProject(await readFolder(folder));
    const far = await timed(
      (round) => findRouteTo(program, { node: bench.story.scenes.at(-10 - round)?.id ?? "s0", at: 1 }),
      5,
    );
    return [
      ...(peer ? [{ work: "inkjs: random playthroughs", value: peer, unit: "a second" }] : []),
      {
        work: "`scenewright simulate`",
        value: OWN_RUNS / seconds,
        unit: "a second",
        goal: peer && peer * TIMES_AS_MANY,
        moreIsBetter: true,
      },
      {
        work: "`scenewright routes`, the whole process",
        value: await timeRoutes(folder),
        unit: "ms",
        goal: 10_000,
      },
      {
        work: "`scenewright routes` on the sample",
        value: await timeRoutes(inRepository("sample-project")),
        unit: "ms",
        goal: 1000,
      },
      { work: "Finding a route to a line near the end", value: far, unit: "ms" },
      ...(await timeInEditor(bench)),
    ];
  },
};
