import type { Page } from "@playwright/test";
import { inEachLayout, median, type Benchmark, type Figure } from "./benchmark.ts";
import { timeUntil } from "./time-until.ts";

const SUMMARY = "[data-panel-id=search] [role=status]";

async function measure(page: Page, layout: string): Promise<Figure[]> {
  await page.getByRole("tree").waitFor();
  const click = (name: string) => () => page.getByRole("button", { name, exact: true }).click();
  const field = page.getByLabel("Search for");

  async function search(word: string): Promise<number> {
    const times = [];
    for (let round = 0; round < 3; round++) {
      // Leaving the panel makes it forget the nodes that it has read.
      await page.getByRole("tab", { name: "Outline" }).click();
      await page.getByRole("tab", { name: "Search" }).click();
      times.push(await timeUntil(page, () => field.fill(word), SUMMARY, "matches in \\d"));
      await field.fill("");
    }
    return median(times);
  }

  const palette = await timeUntil(page, click("Open the command palette"), "[cmdk-item]", ".");
  await page.keyboard.press("Escape");
  const phrase = await search("borrowed letter");
  const word = await search("lantern");
  await timeUntil(page, () => field.fill("lantern"), SUMMARY, "matches in \\d");
  const matches = (await page.locator(SUMMARY).innerText()).split(" ")[0];
  await page.getByLabel("Replace with").fill("lamp");
  const replace = await timeUntil(page, click("Replace all"), SUMMARY, "No matches");
  return [
    { work: `Open the command palette, ${layout}`, value: palette, unit: "ms" },
    { work: `Search the prose for a rare phrase, ${layout}`, value: phrase, unit: "ms", goal: 300 },
    { work: `Search the prose, ${matches} matches, ${layout}`, value: word, unit: "ms", goal: 300 },
    { work: `Replace them all, ${layout}`, value: replace, unit: "ms" },
  ];
}

export const searchBenchmark: Benchmark = {
  name: "search",
  run: (bench) => inEachLayout(bench, measure),
};
