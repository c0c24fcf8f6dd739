import type { FrameLocator, Page } from "@playwright/test";
import { median } from "./benchmark.ts";
import type { Benchmark, Figure } from "./benchmark.ts";
import { readLines } from "./player.ts";

const KEYS = "thequickbrownfx";

/** The page and the frame have clocks of their own, so both give the time since 1970. */
async function timeEdit(page: Page, game: FrameLocator, key: string): Promise<number> {
  const log = game.getByRole("log");
  await log.evaluate((element) => {
    const changed = new Promise((done) => {
      new MutationObserver(done).observe(element, { subtree: true, characterData: true, childList: true });
    })
      .then(() => new Promise(requestAnimationFrame))
      .then(() => performance.timeOrigin + performance.now());
    Object.assign(element, { changed });
  });
  await page.evaluate(`addEventListener("keydown",
    (event) => (window.keyTime = performance.timeOrigin + event.timeStamp), { once: true, capture: true })`);
  await page.keyboard.press(key);
  const shown = await log.evaluate((element): Promise<number> => Reflect.get(element, "changed"));
  return shown - (await page.evaluate<number>("keyTime"));
}

export const previewBenchmark: Benchmark = {
  name: "preview",
  async run(bench) {
    const figures: Figure[] = [];
    for (const { name, files } of bench.layouts) {
      const project = bench.project(files);
      await project.start();
      const page = await bench.newPage();
      await page.goto(project.url);
      const game = page.frameLocator("[data-panel-id=web] iframe");
      for (const lines of [0, Math.min(1000, bench.story.scenes.length)]) {
        await game.locator(".line").waitFor();
        await readLines(game.locator("body"), lines);
        await game.locator(".line span").first().click();
        await page.locator("[data-panel-id=script] :is(.native-edit-context, .inputarea)").focus();
        await page.keyboard.press("End");
        const times: number[] = [];
        for (const key of KEYS) times.push(await timeEdit(page, game, key));
        const work = `Last key until the change plays, ${lines} lines into the story, ${name}`;
        figures.push({ work, value: median(times), unit: "ms", goal: 100 });
      }
      await page.close();
    }
    return figures;
  },
};
