import type { Page } from "@playwright/test";
import { inEachLayout, median, percentile, type Benchmark, type Figure } from "./benchmark.ts";
import { timeUntil } from "./time-until.ts";

const SENTENCE = " And then the harbour bell answered, almost too late to matter.";
/** About 100 words a minute. */
const KEY_INTERVAL = 120;

/** For each key, the time from its event to the end of the frame that shows it. */
export async function keysToPaint(page: Page): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    addEventListener(
      "keydown",
      ({ timeStamp }) => {
        requestAnimationFrame(() => {
          // A message that is posted in a frame arrives once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.addEventListener("message", () => found.push(performance.now() - timeStamp));
          port1.start();
          port2.postMessage(undefined);
        });
      },
      { capture: true },
    );
    return found;
  });
  await page.keyboard.type(SENTENCE, { delay: KEY_INTERVAL });
  return times.jsonValue();
}

/** Breaks the name before the caret with one key and mends it with another, until the status bar says so. */
async function keysToProblems(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    times.push(await timeUntil(page, () => page.keyboard.press("x"), "footer", "1 error"));
    times.push(await timeUntil(page, () => page.keyboard.press("Backspace"), "footer", "^(?!.*1 error)"));
  }
  return times;
}

/** Types a line, renames the name at its end three times, and gives the median time until that is reported. */
async function rename(page: Page, line: string): Promise<number> {
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(line);
  const times: number[] = [];
  for (const suffix of ["a", "b", "c"]) {
    const name = `${line.split(" ").at(-1)}_${suffix}`;
    await page.keyboard.press("F2");
    await page.getByLabel("New name").fill(name);
    const confirm = (): Promise<void> => page.getByRole("button", { name: "Rename", exact: true }).click();
    times.push(await timeUntil(page, confirm, "[aria-label^=Notices]", `to "${name}"`));
    await page.getByText("Saved", { exact: true }).waitFor();
  }
  return median(times);
}

/** Uses a new variable in the script, declares it in project.yaml, and leaves the caret after its name there. */
async function declareVariable(page: Page): Promise<void> {
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("@set tide = 1");
  await page.keyboard.press("ControlOrMeta+p");
  await page.getByRole("dialog").getByRole("combobox").fill("project.yaml");
  await page.keyboard.press("Enter");
  await page.locator(".view-line", { hasText: /^variables:/ }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("tide: 0");
  for (const _ of ": 0") await page.keyboard.press("ArrowLeft");
}

async function measure(page: Page, layout: string): Promise<Figure[]> {
  await page.locator(".view-line").nth(2).click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("The tide turned.");
  const keys = await keysToPaint(page);
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("@call s7");
  const problems = await keysToProblems(page);
  const figures = [
    { work: "Key to paint, median", value: median(keys), goal: 12 },
    { work: "Key to paint, 95th percentile", value: percentile(keys, 0.95) },
    { work: "Last key until problems are current", value: median(problems), goal: 100 },
    { work: "Rename a scene", value: await rename(page, "@call s9"), goal: 300 },
    { work: "Rename a variable", value: await rename(page, "@set debt = nerve"), goal: 300 },
    { work: "Rename a character", value: await rename(page, "@show ines"), goal: 300 },
  ];
  await declareVariable(page);
  const settings = median(await keysToProblems(page));
  figures.push({ work: "Last key in project.yaml until problems are current", value: settings, goal: 100 });
  return figures.map((figure) => ({ ...figure, work: `${figure.work}, ${layout}`, unit: "ms" }));
}

export const scriptBenchmark: Benchmark = {
  name: "script",
  run: (bench) => inEachLayout(bench, measure),
};
