import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { showView } from "../e2e/views.ts";
import type { Benchmark, Figure } from "./benchmark.ts";
import { heapMegabytes, rendererMegabytes } from "./browser-memory.ts";
import type { Scene } from "./generated-story.ts";

/** The first minutes load each panel's code, so growth is counted from their end. */
const WARM_UP_MINUTES = 10;
const HEAPS = {
  page: "The page's heap",
  worker: "The workers' heaps",
  iframe: "The preview's heap",
} as const;

/** What a quick writer does in a minute, without the pauses: 40 words and a jump in another scene, and a slip undone. */
async function writeMinute(page: Page, scene: Scene, minute: number): Promise<void> {
  await page.keyboard.press("ControlOrMeta+p");
  await page.getByRole("dialog").getByRole("combobox").fill(scene.id);
  await page.keyboard.press("Enter");
  await page
    .locator(".view-line", { hasText: `== scene ${scene.id}` })
    .first()
    .click();
  await page.keyboard.press("End");
  for (const { text } of scene.lines.slice(0, 4)) await page.keyboard.type(`\n${text} Again.`);
  await page.keyboard.type(`\n-> e5 @if nerve > ${20 + minute}\nA slip.`);
  for (const key of ["z", "y"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  if (minute % 5 > 0) return;

  await page.keyboard.press("ControlOrMeta+Enter");
  // A pause, in which the line ids and the routes catch up.
  await sleep(2000);
  for (const view of ["Routes", "Cast", "Assets", "Map"]) await showView(page, view);
}

export const hourBenchmark: Benchmark = {
  name: "hour",
  async run(bench) {
    const project = bench.project(bench.layouts[0]!.files);
    await project.start();
    const [browser, page] = [await bench.browser(), await bench.newPage()];
    await page.goto(project.url);
    await page.locator(".view-line").first().waitFor();
    const { scenes } = bench.story;
    const samples: Awaited<ReturnType<typeof heapMegabytes>>[] = [];
    let peak = 0;
    for (let minute = 1; minute <= WARM_UP_MINUTES + 60; minute++) {
      await writeMinute(page, scenes[(minute * 613) % scenes.length]!, minute);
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
