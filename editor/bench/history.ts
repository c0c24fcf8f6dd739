import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { reviewChanges } from "#analysis";
import { compileProject } from "#compiler";
import type { CompiledProject } from "#compiler";
import { scenewright } from "../e2e/command.ts";
import { folderHistory } from "../server/history-folder.ts";
import { timed } from "./benchmark.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";

type Texts = Record<string, string>;

function replaced(files: Texts, pattern: string | RegExp, word: string): Texts {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replace(pattern, word)]));
}

function compiled(files: Texts): CompiledProject {
  return compileProject({ texts: new Map(Object.entries(files)), assets: new Map() });
}

async function measure(bench: Bench, layout: string, files: Texts): Promise<Figure[]> {
  const script = Object.keys(files).find((file) => file.endsWith(".story"))!;
  const edited = { ...files, [script]: files[script]!.replace("lantern", "lamp") };
  const { folder } = bench.project(edited);
  const stored = join(folder, ".scenewright/history");
  const kilobytes = (): number =>
    readdirSync(stored).reduce((sum, name) => sum + statSync(join(stored, name)).size, 0) / 1024;
  const take = (texts: Texts, name: string): Promise<number> =>
    timed(() => folderHistory(folder, () => Object.entries(texts)).take({ kind: "named", name }), 1);

  await take(files, "first");
  const first = kilobytes();
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  const again = await take(edited, "second");
  pauses.disable();
  const [before, after] = [compiled(files), compiled(replaced(files, /lantern/g, "lamp"))];
  const figures = [
    { work: "Room for the first snapshot", value: first, unit: "KB" },
    { work: "Room for one after a word changed", value: kilobytes() - first, unit: "KB" },
    { work: "Take that snapshot", value: again, unit: "ms" },
    { work: "Longest pause meanwhile", value: pauses.max / 1e6, unit: "ms" },
    {
      work: "Review a word replaced everywhere",
      value: await timed(() => reviewChanges(before, after)),
      unit: "ms",
    },
    {
      work: "scenewright diff, with routes",
      value: await timed(() => scenewright("diff", folder, "first"), 1),
      unit: "ms",
    },
  ];
  return figures.map((figure) => ({ ...figure, work: `${figure.work}, ${layout}` }));
}

export const historyBenchmark: Benchmark = {
  name: "history",
  async run(bench) {
    const figures: Figure[] = [];
    for (const { name, files } of bench.layouts) figures.push(...(await measure(bench, name, files)));
    return figures;
  },
};
