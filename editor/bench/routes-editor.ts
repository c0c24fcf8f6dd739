import type { Page } from "@playwright/test";
import type { FromPreview } from "#schemas";
import { median } from "./benchmark.ts";
import type { Bench, Figure } from "./benchmark.ts";
import { keysToPaint } from "./script.ts";

const ROUNDS = 5;

/** Runs in the page: from the click until the preview reports that it stands in the node. */
function timeArrival(button: HTMLElement, node: string): Promise<number> {
  const start = performance.now();
  button.click();
  return new Promise((done) => {
    addEventListener("message", ({ data }: MessageEvent<FromPreview>) => {
      if (data.type === "position" && JSON.parse(data.json)?.place.node === node)
        done(performance.now() - start);
    });
  });
}

async function playFrom(page: Page, node: string): Promise<number> {
  await page.keyboard.press("ControlOrMeta+P");
  await page.getByRole("dialog").getByRole("combobox").fill(node);
  await page.getByRole("dialog").getByRole("option", { name: node }).first().click();
  return page.getByRole("button", { name: "From here" }).evaluate(timeArrival, node);
}

export async function timeInEditor(bench: Bench): Promise<Figure[]> {
  const project = bench.project(bench.layouts[0]!.files);
  await project.start();
  const page = await bench.newPage();
  const start = performance.now();
  await page.goto(project.url);
  await page.getByRole("button", { name: /endings reachable(?! so far|,)/ }).waitFor();
  const verdicts = performance.now() - start;
  const times: number[] = [];
  for (const { id } of bench.story.scenes.slice(-20, -20 + ROUNDS)) times.push(await playFrom(page, id));
  await page.locator("[data-panel-id=script] :is(.native-edit-context, .inputarea)").focus();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  const keys = await keysToPaint(page);
  return [
    {
      work: "Opening the editor until every ending has a verdict",
      value: verdicts,
      unit: "ms",
      goal: 10_000,
    },
    { work: "Play from here, to a scene near the end", value: median(times), unit: "ms", goal: 500 },
    { work: "Key to paint, with the preview there", value: median(keys), unit: "ms", goal: 12 },
  ];
}
