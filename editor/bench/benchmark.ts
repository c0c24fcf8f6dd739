import type { Browser, Page } from "@playwright/test";
import type { ProjectSource, ServedProject } from "../e2e/served-project.ts";
import type { GeneratedStory } from "./generated-story.ts";

export interface Figure {
  work: string;
  value: number;
  unit: string;
  /** In the same unit. */
  goal?: number;
  /** The goal is a floor and not a ceiling. */
  moreIsBetter?: boolean;
}

export interface Bench {
  story: GeneratedStory;
  /** The story in files of 50 scenes, and all in one file. */
  layouts: { name: string; files: Record<string, string> }[];
  browser(): Promise<Browser>;
  /** A page of 1600×900 with a profile of its own. It is closed when the benchmark ends. */
  newPage(): Promise<Page>;
  /** Writes the files, or copies a folder, to a temporary one, which is removed when the benchmark ends. `start()` serves it. */
  project(source: ProjectSource): ServedProject;
}

export interface Benchmark {
  name: string;
  run(bench: Bench): Promise<Figure[]>;
}

export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** The median time of several runs, in milliseconds. */
export async function timed(work: (round: number) => unknown, rounds = 3): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work(round);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Opens the editor on each layout of the story in turn, and measures it there. */
export async function inEachLayout(
  bench: Bench,
  measure: (page: Page, layout: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, files } of bench.layouts) {
    const project = bench.project(files);
    await project.start();
    const page = await bench.newPage();
    await page.goto(project.url, { waitUntil: "networkidle" });
    figures.push(...(await measure(page, name)));
    await page.close();
  }
  return figures;
}
