import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { inEachLayout } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";

const LINES = 300;

/**
 * The private memory of Chromium's renderers as Linux counts it, largest first: the page with its workers, then
 * the preview's frame, then the browser's own. No garbage is collected beforehand.
 */
async function rendererMegabytes(browser: Browser): Promise<number[]> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))![1]) / 1024)
    .sort((a, b) => b - a);
}

async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20;
}

async function write(page: Page, lines: number): Promise<void> {
  for (let line = 0; line < lines; line++) {
    await page.keyboard.press("Enter");
    await page.keyboard.insertText(`The tide turned ${line} times.`);
  }
  // Long enough for the line ids and the routes to catch up.
  await sleep(5000);
}

export const memoryBenchmark: Benchmark = {
  name: "memory",
  run: (bench) =>
    inEachLayout(bench, async (page, layout) => {
      await page.locator(".view-line").nth(2).click();
      await page.keyboard.press("End");
      await write(page, 20);
      const [editor = NaN, preview = NaN] = await rendererMegabytes(await bench.browser());
      const before = await heapMegabytes(page);
      await write(page, LINES);
      return [
        { work: `Page and workers, after editing, ${layout}`, value: editor, unit: "MB", goal: 500 },
        { work: `The preview's own process, ${layout}`, value: preview, unit: "MB" },
        {
          work: `Growth of the page's heap over ${LINES} more lines, ${layout}`,
          value: (await heapMegabytes(page)) - before,
          unit: "MB",
        },
      ];
    }),
};
