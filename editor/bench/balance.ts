import type { Page } from "@playwright/test";
import { inRepository } from "../e2e/served-project.ts";
import { goToCell, showWords } from "../e2e/sheet.ts";
import { median } from "./benchmark.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";

const PANEL = "[data-panel-id=balance]";
const ROUNDS = 9;

/** From Enter until the sheet is painted, until the view first shows a change, and until it is complete. */
async function timeEdit(page: Page, value: string): Promise<number[]> {
  await page.locator(`${PANEL} [aria-busy=false]`).waitFor();
  await page.keyboard.type(value);
  const timer = await page.evaluateHandle((selector) => {
    const panel = document.querySelector(selector)!;
    const before = panel.innerHTML;
    const pressed = new Promise((resolve) =>
      addEventListener("keydown", resolve, { once: true, capture: true }),
    );
    const times = pressed.then(async () => {
      const start = performance.now();
      const reached: number[] = [];
      while (reached.length < 3) {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const moments = [true, panel.innerHTML !== before, !panel.querySelector("[aria-busy=true]")];
        while (moments[reached.length]) reached.push(performance.now() - start);
      }
      return reached;
    });
    return { times };
  }, PANEL);
  await page.keyboard.press("Enter");
  const times = await timer.evaluate((started) => started.times);
  await page.getByText("Saved", { exact: true }).waitFor();
  return times;
}

async function timeEdits(page: Page, what: string): Promise<Figure[]> {
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await goToCell(page, 1, 0);
    rounds.push(await timeEdit(page, `0.${round % 2 ? 9 : 0}${round + 1}`));
  }
  return ["the sheet is painted", "the grades are redrawn", "the grades are final"].map((moment, index) => ({
    work: `An edit to ${what} until ${moment}`,
    value: median(rounds.map((times) => times[index]!)),
    unit: "ms",
    goal: index < 2 ? 100 : undefined,
  }));
}

/** The sample, with its words and puzzles, and one more puzzle that offers the first word of the sheet. */
async function run(bench: Bench): Promise<Figure[]> {
  const project = bench.project(inRepository("sample-project"));
  const word = project.read("words/abstract.csv").split("\n")[1]!.split(",")[0]!;
  project.write("puzzles/timed.yaml", `type: word_select\ndifficulty: 3\nsize: 90\npool: [${word}]\n`);
  await project.start();
  const page = await bench.newPage();
  await page.goto(project.url);
  await showWords(page);
  await page.locator(PANEL).getByLabel("Puzzle", { exact: true }).selectOption("timed");
  const words = await timeEdits(page, "a word");
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("tables/tastes.csv");
  return [...words, ...(await timeEdits(page, "a taste"))];
}

export const balanceBenchmark: Benchmark = { name: "balance", run };
