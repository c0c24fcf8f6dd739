import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { showView } from "../e2e/views.ts";
import type { Bench } from "./benchmark.ts";

/** The milliseconds that a writer takes for a key, and to think after a line. */
export interface Pace {
  key: number;
  thought: number;
}

export async function openForWriting(bench: Bench, files: Record<string, string>): Promise<Page> {
  const project = bench.project(files);
  await project.start();
  const page = await bench.newPage();
  await page.goto(project.url);
  await page.locator(".view-line").first().waitFor();
  return page;
}

/** What a quick writer does in a minute: four lines and a jump in another scene, and a slip undone. */
export async function writeMinute({ story }: Bench, page: Page, minute: number, pace: Pace): Promise<void> {
  const scene = story.scenes[(minute * 613) % story.scenes.length]!;
  await page.keyboard.press("ControlOrMeta+p");
  await page.getByRole("dialog").getByRole("combobox").fill(scene.id);
  await page.keyboard.press("Enter");
  await page
    .locator(".view-line", { hasText: `== scene ${scene.id}` })
    .first()
    .click();
  await page.keyboard.press("End");
  const prose = scene.lines.slice(0, 4).map(({ text }) => `${text} Again.`);
  for (const line of [...prose, `-> e5 @if nerve > ${20 + minute}\nA slip.`]) {
    await page.keyboard.type(`\n${line}`, { delay: pace.key });
    await sleep(pace.thought);
  }
  for (const key of ["z", "y"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  if (minute % 5 > 0) return;

  await page.keyboard.press("ControlOrMeta+Enter");
  // A pause, in which the line ids and the routes catch up.
  await sleep(2000);
  for (const view of ["Routes", "Cast", "Assets", "Map"]) await showView(page, view);
}
