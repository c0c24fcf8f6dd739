import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { inRepository } from "../e2e/served-project.ts";
import { timed } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { asTwee } from "./story-formats.ts";

/** Makes a process print its peak memory, in kB, as it ends. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

export const importBenchmark: Benchmark = {
  name: "import",
  async run(bench) {
    const { folder } = bench.project({ "story.twee": asTwee(bench.story) });
    const command = [
      "--import",
      REPORT_MEMORY,
      inRepository("dist/cli/scenewright.js"),
      "import",
      join(folder, "story.twee"),
    ];
    let memory = 0;
    const time = await timed((round) => {
      const { status, stderr } = spawnSync(
        process.execPath,
        [...command, "--out", join(folder, `out-${round}`)],
        { encoding: "utf8" },
      );
      if (status !== 0) throw new Error(stderr);
      memory = Math.max(memory, Number(stderr) / 1024);
    });
    return [
      { work: "`scenewright import` of Twee, the whole process", value: time, unit: "ms", goal: 3000 },
      { work: "`scenewright import` of Twee, peak memory", value: memory, unit: "MB", goal: 500 },
    ];
  },
};
