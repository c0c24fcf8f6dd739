import { Compiler as InkCompiler } from "inkjs/full";
import { scenewright } from "../e2e/command.ts";
import { timed } from "./benchmark.ts";
import type { Benchmark, Figure } from "./benchmark.ts";
import { asInk, fitsInk } from "./story-formats.ts";

const TIMES_FASTER = 4;

export const compilerBenchmark: Benchmark = {
  name: "compiler",
  async run(bench) {
    const ink = asInk(bench.story);
    const peer = fitsInk(bench.story) ? await timed(() => new InkCompiler(ink).Compile()) : undefined;
    const figures: Figure[] = [];
    if (peer) figures.push({ work: "inkjs: compile, without starting Node", value: peer, unit: "ms" });
    for (const { name, files } of bench.layouts) {
      const { folder } = bench.project(files);
      const value = await timed(() => {
        const { status, stdout } = scenewright("check", folder);
        if (status !== 0) throw new Error(stdout);
      }, 5);
      figures.push({
        work: `\`scenewright check\`, the whole process, ${name}`,
        value,
        unit: "ms",
        goal: peer && peer / TIMES_FASTER,
      });
    }
    return figures;
  },
};
