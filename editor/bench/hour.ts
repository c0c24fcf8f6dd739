import { setTimeout as sleep } from "node:timers/promises";
import type { Benchmark, Figure } from "./benchmark.ts";
import { heapMegabytes, rendererMegabytes } from "./browser-memory.ts";
import { openForWriting, writeMinute } from "./writing.ts";

/** The first minutes load each panel's code, so growth is counted from their end. */
const WARM_UP_MINUTES = 10;
const HEAPS = {
  page: "The page's heap",
  worker: "The workers' heaps",
  iframe: "The preview's heap",
} as const;

export const hourBenchmark: Benchmark = {
  name: "hour",
  async run(bench) {
    const page = await openForWriting(bench, bench.layouts[0]!.files);
    const browser = await bench.browser();
    const samples: Awaited<ReturnType<typeof heapMegabytes>>[] = [];
    let peak = 0;
    for (let minute = 1; minute <= WARM_UP_MINUTES + 60; minute++) {
      await writeMinute(bench, page, minute, { key: 0, thought: 0 });
      peak = Math.max(peak, (await rendererMegabytes(browser))[0]!);
      if ((minute - WARM_UP_MINUTES) % 30 !== 0) continue;
      await sleep(4000);
      samples.push(await heapMegabytes(browser));
    }
    const heaps = Object.entries(HEAPS).flatMap(([kind, name]) =>
      samples.map((sample, index): Figure => {
        return {
          work: `${name} after ${index * 30} minutes`,
          value: sample[kind as keyof typeof HEAPS],
          unit: "MB",
        };
      }),
    );
    return [...heaps, { work: "Page and workers, at most", value: peak, unit: "MB", goal: 500 }];
  },
};
