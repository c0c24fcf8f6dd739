import { median } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { rendererMegabytes } from "./browser-memory.ts";
import { openForWriting, writeMinute } from "./writing.ts";

const MINUTES = 5;
const SAMPLE_EVERY = 2000;
const HUMAN = { key: 150, thought: 3000 };

/** Memory while someone writes in real time, with the story in one file, which takes the most. */
export const paceBenchmark: Benchmark = {
  name: "pace",
  async run(bench) {
    const page = await openForWriting(bench, bench.layouts[1]!.files);
    const browser = await bench.browser();
    const samples: Promise<number[]>[] = [];
    const timer = setInterval(() => samples.push(rendererMegabytes(browser)), SAMPLE_EVERY);
    try {
      for (let minute = 1; minute <= MINUTES; minute++) await writeMinute(bench, page, minute, HUMAN);
    } finally {
      clearInterval(timer);
    }
    const sizes = (await Promise.all(samples)).map(([editor = NaN]) => editor);
    return [
      { work: "Page and workers while writing, median", value: median(sizes), unit: "MB", goal: 500 },
      { work: "The same, at most", value: Math.max(...sizes), unit: "MB", goal: 500 },
    ];
  },
};
