import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import type { Browser } from "@playwright/test";
import { launchOptions } from "../e2e/chromium.ts";
import { ServedProject } from "../e2e/served-project.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";
import { BENCHMARKS } from "./list.ts";
import { SHAPES } from "./shapes.ts";
import { asProject } from "./story-formats.ts";

// npm run bench -- [NAME…] [--scenes N] [--seed N] [--shape NAME]
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scenes: { type: "string", default: "5000" },
    seed: { type: "string", default: "1" },
    shape: { type: "string", default: "plain" },
  },
});
const generate = SHAPES.get(values.shape);
if (!generate) throw new Error(`The shapes are: ${[...SHAPES.keys()].join(", ")}.`);
const story = generate(Number(values.scenes), Number(values.seed));

function formatRow({ work, value, unit, goal, moreIsBetter }: Figure): string {
  const amount = (number: number): string =>
    `${number.toLocaleString("en", { maximumFractionDigits: number < 100 ? 1 : 0 })} ${unit}`;
  if (goal === undefined) return `| ${work} | ${amount(value)} | |`;
  const isMet = moreIsBetter ? value >= goal : value <= goal;
  return `| ${work} | ${amount(value)} | ${amount(goal)}${isMet ? "" : ", missed"} |`;
}

async function measure(benchmark: Benchmark): Promise<Figure[]> {
  const projects: ServedProject[] = [];
  let browser: Browser | undefined;
  const bench: Bench = {
    story,
    layouts: [
      { name: "many files", files: asProject(story) },
      { name: "one file", files: asProject(story, Infinity) },
    ],
    browser: async () => (browser ??= await chromium.launch(launchOptions())),
    newPage: async () => (await bench.browser()).newPage({ viewport: { width: 1600, height: 900 } }),
    project(files) {
      projects.push(new ServedProject(files));
      return projects.at(-1)!;
    },
  };
  try {
    return await benchmark.run(bench);
  } finally {
    await browser?.close();
    for (const project of projects) await project.dispose();
  }
}

const unknown = positionals.find((name) => !BENCHMARKS.some((benchmark) => benchmark.name === name));
if (unknown) throw new Error(`Choose among: ${BENCHMARKS.map(({ name }) => name).join(", ")}.`);

console.log(
  `${story.scenes.length} scenes, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`,
);
for (const benchmark of BENCHMARKS.filter(
  ({ name }) => positionals.length === 0 || positionals.includes(name),
)) {
  const rows = (await measure(benchmark)).map(formatRow);
  console.log([`\n| ${benchmark.name} | Measured | Goal |`, "|---|---|---|", ...rows].join("\n"));
}
