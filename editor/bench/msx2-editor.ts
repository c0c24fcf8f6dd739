import type { Page } from "@playwright/test";
import { inRepository } from "../e2e/served-project.ts";
import { median } from "./benchmark.ts";
import type { Benchmark } from "./benchmark.ts";
import { timeUntil } from "./time-until.ts";

const KEYS = "thequickbro";
const SCRIPT = "[data-panel-id=script]";
/** The café's first line has this many cells in its last row. */
const LAST_ROW = "stools.".length;

async function typeAndTime(
  page: Page,
  selector: string,
  expected: (typed: string) => string,
): Promise<number> {
  const times: number[] = [];
  for (let count = 1; count <= KEYS.length; count++) {
    const text = expected(KEYS.slice(0, count));
    times.push(await timeUntil(page, () => page.keyboard.press(KEYS[count - 1]!), selector, text));
  }
  for (let left = KEYS.length; left > 0; left--) await page.keyboard.press("Backspace");
  await page
    .getByRole("log")
    .filter({ hasText: /stools\.$/ })
    .waitFor({ state: "attached" });
  return median(times);
}

export const msx2EditorBenchmark: Benchmark = {
  name: "msx2-editor",
  async run(bench) {
    const project = bench.project(inRepository("plugins/target-msx2/templates/kissaten"));
    await project.start();
    const page = await bench.newPage();
    await page.goto(project.url);
    await page.getByRole("radio", { name: "MSX2" }).click();
    await page.getByRole("button", { name: "Cartridge", exact: true }).click();
    const size = page.locator("[data-text-size]");
    const characters = Number.parseInt((await size.innerText()).replaceAll(",", ""));
    await page.getByRole("button", { name: "Show the playing line" }).click();
    await page.locator(`${SCRIPT} :is(.native-edit-context, .inputarea)`).focus();
    await page.keyboard.press("End");

    const limits = await typeAndTime(
      page,
      `${SCRIPT} .view-lines`,
      (typed) => `${typed}row\\s3\\s·\\s${LAST_ROW + typed.length}\\s`,
    );
    const preview = await typeAndTime(page, "[data-panel-id=msx2] [role=log]", (typed) => `${typed}$`);
    const banks = await typeAndTime(
      page,
      "[data-text-size]",
      (typed) => `^${(characters + typed.length).toLocaleString("en")} `,
    );
    return [
      {
        work: "Last key until the MSX2's text limits are current, in the café",
        value: limits,
        unit: "ms",
        goal: 100,
      },
      {
        work: "Last key until the MSX2 preview is current, in the café",
        value: preview,
        unit: "ms",
        goal: 100,
      },
      { work: "Last key until the bank map is current, in the café", value: banks, unit: "ms", goal: 300 },
    ];
  },
};
