import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { scenewright } from "../e2e/command.ts";
import { inRepository } from "../e2e/served-project.ts";
import { goToCell, sheetCell, showWords } from "../e2e/sheet.ts";
import { median, percentile, timed } from "./benchmark.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";

const TAGS = 10;
const read = (path: string): string => readFileSync(inRepository(path), "utf8");

/** One sheet of the sample's words, numbered where they have to repeat. */
function projectOf(count: number): Record<string, string> {
  const packs = readdirSync(inRepository("sample-project/words")).map((name) =>
    read(`sample-project/words/${name}`).trimEnd().split("\n"),
  );
  const rows = packs.flatMap((lines) => lines.slice(1));
  const lines = Array.from({ length: count }, (_, index) =>
    index < rows.length ? rows[index] : rows[index % rows.length]!.replace(",", `${index},`),
  );
  const small = ["project.yaml", "cast.yaml", "scenes/table.story", "tables/tastes.csv"];
  return {
    ...Object.fromEntries(small.map((file) => [file, read(`plugins/poetry/fixtures/five-words/${file}`)])),
    "words/core.csv": `${[packs[0]![0], ...lines].join("\n")}\n`,
  };
}

/** From the next event of this type until the frame after it has been painted. */
async function untilPainted(page: Page, type: "keydown" | "paste", keys: string): Promise<number> {
  const timer = await page.evaluateHandle(
    (name) => ({
      time: new Promise<number>((resolve) => {
        addEventListener(
          name,
          () => {
            const start = performance.now();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          },
          { once: true, capture: true },
        );
      }),
    }),
    type,
  );
  await page.keyboard.press(keys);
  const time = await timer.evaluate((started) => started.time);
  await page.getByText("Saved", { exact: true }).waitFor();
  return time;
}

function scrollFrames(page: Page): Promise<number[]> {
  return page.locator(".dvn-scroller").evaluate(async (scroller) => {
    const times: number[] = [];
    let last = await new Promise<number>(requestAnimationFrame);
    for (let frame = 0; frame < 180; frame++) {
      scroller.scrollTop += 120;
      const now = await new Promise<number>(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    return times;
  });
}

async function measureSheet(bench: Bench, count: number): Promise<Figure[]> {
  const project = bench.project(projectOf(count));
  await project.start();
  const page = await bench.newPage();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(project.url);
  await showWords(page);
  await goToCell(page, 1, 0);

  const edits: number[] = [];
  for (let round = 0; round < 9; round++) {
    await page.keyboard.type(`0.${round}1`);
    edits.push(await untilPainted(page, "keydown", "Enter"));
  }
  const pastes: number[] = [];
  for (const value of ["0.11", "0.22", "0.33"]) {
    const block = `${Array(TAGS).fill(value).join("\t")}\n`.repeat(10_000 / TAGS);
    await page.evaluate((text) => navigator.clipboard.writeText(text), block);
    pastes.push(await untilPainted(page, "paste", "ControlOrMeta+V"));
    await sheetCell(page, 2, 12).getByText(value).waitFor({ state: "attached" });
  }
  const frames = await scrollFrames(page);
  await page.close();
  await project.stop();

  const file = join(project.folder, "all.xlsx");
  const command = (...args: string[]): Promise<number> =>
    timed(() => {
      const { status, stderr } = scenewright("words", ...args);
      if (status !== 0) throw new Error(stderr);
    }, 1);
  const size = `${count.toLocaleString("en")} words`;
  return [
    { work: `A cell edit until it and the likings are painted, ${size}`, value: median(edits), goal: 100 },
    { work: `Pasting 10,000 cells, ${size}`, value: median(pastes), goal: 500 },
    { work: `Frame while scrolling, median, ${size}`, value: median(frames), goal: 17 },
    { work: `Frame while scrolling, 95th percentile, ${size}`, value: percentile(frames, 0.95) },
    {
      work: `\`words export\` to xlsx, ${size}`,
      value: await command("export", project.folder, "--out", file),
    },
    { work: `\`words import\` of that file, ${size}`, value: await command("import", project.folder, file) },
  ].map((figure) => ({ ...figure, unit: "ms" }));
}

export const sheetBenchmark: Benchmark = {
  name: "sheet",
  run: async (bench) => [...(await measureSheet(bench, 3000)), ...(await measureSheet(bench, 50_000))],
};
