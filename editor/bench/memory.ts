import { setTimeout as sleep } from "node:timers/promises";
import { inEachLayout } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { rendererMegabytes } from "./browser-memory.ts";

export const memoryBenchmark: Benchmark = {
  name: "memory",
  run: (bench) =>
    inEachLayout(bench, async (page, layout) => {
      await page.locator(".view-line").nth(2).click();
      await page.keyboard.press("End");
      for (let line = 0; line < 20; line++) {
        await page.keyboard.press("Enter");
        await page.keyboard.insertText(`The tide turned ${line} times.`);
      }
      // Long enough for the line ids and the routes to catch up.
      await sleep(5000);
      const [editor = NaN, preview = NaN] = await rendererMegabytes(await bench.browser());
      return [
        { work: `Page and workers, after editing, ${layout}`, value: editor, unit: "MB", goal: 500 },
        { work: `The preview's own process, ${layout}`, value: preview, unit: "MB" },
      ];
    }),
};
