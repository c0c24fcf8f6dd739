import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { Compiler, sourceTexts } from "#compiler";
import { formatRows } from "#language";
import { applyChanges } from "#schemas";
import { median, percentile, type Bench, type Benchmark, type Figure } from "./benchmark.ts";

const MAP = '[aria-label="Story map"]';
/** A new profile has a new window, and Chromium keeps a core busy with its own interface for about half of this. */
const WINDOW_MILLISECONDS = 1000;
const STEPS = 120;
const STEP_MILLISECONDS = 16;

interface Point {
  x: number;
  y: number;
}

/** From the start of navigation to the end of the frame that first shows a card. */
export async function open(
  bench: Bench,
  url: string,
  wait = WINDOW_MILLISECONDS,
): Promise<{ page: Page; time: number }> {
  const page = await bench.newPage();
  await sleep(wait);
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-card]")) return;
      observer.disconnect();
      requestAnimationFrame(
        () => void scheduler.postTask(() => performance.mark("map"), { priority: "user-blocking" }),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  const painted = await page.waitForFunction(
    () => performance.getEntriesByName("map")[0]?.startTime,
    undefined,
    {
      polling: 100,
      timeout: 120_000,
    },
  );
  return { page, time: Number(await painted.jsonValue()) };
}

/** The median of three openings, each with a new profile, and the last page. */
async function openThrice(bench: Bench, url: string, wait?: number): Promise<{ page: Page; time: number }> {
  let last = await open(bench, url, wait);
  const times = [last.time];
  while (times.length < 3) {
    await last.page.close();
    last = await open(bench, url, wait);
    times.push(last.time);
  }
  return { page: last.page, time: median(times) };
}

/** The lengths of the frames during a drag round an ellipse. The steps do not wait for the page. */
async function dragFrames(page: Page, from: Point): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const send = (type: "mousePressed" | "mouseMoved" | "mouseReleased", point: Point): Promise<unknown> =>
    session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", buttons: 1, clickCount: 1 });
  const pointAt = (step: number): Point => {
    const angle = (step / STEPS) * 3.5 * Math.PI;
    return { x: from.x + 120 * (1 - Math.cos(angle)), y: from.y + 40 * Math.sin(angle) };
  };
  await page.mouse.move(from.x, from.y);
  await send("mousePressed", from);
  const frames = page.evaluate(async (duration) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1)! - times[0]! < duration) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]!);
  }, STEPS * STEP_MILLISECONDS);
  const sent = [];
  for (let step = 1; step <= STEPS; step++) {
    sent.push(send("mouseMoved", pointAt(step)));
    await sleep(STEP_MILLISECONDS);
  }
  await Promise.all(sent);
  await send("mouseReleased", pointAt(STEPS));
  return frames;
}

function frameFigures(work: string, frames: number[]): Figure[] {
  return [
    { work: `${work}: median frame`, value: median(frames), unit: "ms", goal: 17 },
    { work: `${work}: 95th percentile`, value: percentile(frames, 0.95), unit: "ms", goal: 25 },
  ];
}

async function measureFrames(page: Page, layout: string, middleScene: string): Promise<Figure[]> {
  const map = page.locator(MAP);
  const settle = (): Promise<void> => sleep(1000);
  await page.waitForLoadState("networkidle");
  await settle();
  const card = (await page.locator("[data-card=s0]").boundingBox())!;
  const drag = await dragFrames(page, { x: card.x + 60, y: card.y + 50 });
  await settle();

  // Once a pan has started on empty ground, what passes under the pointer does not matter.
  const box = (await map.boundingBox())!;
  const figures = frameFigures(`Drag a card, ${layout}`, drag);
  async function pan(what: string, keys: string[], ground: Point): Promise<void> {
    for (const key of keys) {
      await map.press(key);
      await sleep(300);
    }
    await settle();
    const viewport = page.locator(".react-flow__viewport");
    const before = await viewport.getAttribute("style");
    const frames = await dragFrames(page, ground);
    if (before === (await viewport.getAttribute("style")))
      throw new Error(`The map did not pan over ${what}.`);
    figures.push(...frameFigures(`Pan over ${what}, ${layout}`, frames));
  }
  await pan("cards", ["Home"], { x: box.x + 30, y: box.y + 150 });
  await page.keyboard.press("ControlOrMeta+p");
  await page.getByRole("dialog").getByRole("combobox").fill(middleScene);
  await page.keyboard.press("Enter");
  await settle();
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await pan("titles", ["-", "-", "-"], { x: middle.x - 42, y: middle.y });
  await pan("the whole story", ["f"], { x: middle.x - 100, y: middle.y });
  return figures;
}

/** A project that has been edited also holds the ids of its lines, and perhaps a translation. Each outweighs its scripts. */
async function openEdited(bench: Bench): Promise<Figure[]> {
  const texts = new Map(Object.entries(bench.layouts[0]!.files));
  const compiler = new Compiler();
  const compiled = compiler.compile({ texts, assets: new Map() });
  const edited = Object.fromEntries(applyChanges(texts, compiler.recordIds()));
  const rows = sourceTexts(compiled).map(({ id, source }) => [id, source, `Là, ${source}`]);
  const translated = { ...edited, "locales/fr.csv": formatRows([["id", "source", "translation"], ...rows]) };
  const time = async (files: Record<string, string>, wait?: number): Promise<number> => {
    const project = bench.project(files);
    await project.start();
    const opened = await openThrice(bench, project.url, wait);
    await opened.page.close();
    return opened.time;
  };
  return [
    {
      work: "Open, until the map is painted, with strings.csv",
      value: await time(edited),
      unit: "ms",
      goal: 1000,
    },
    {
      work: "The same, while the browser's window is still opening",
      value: await time(edited, 0),
      unit: "ms",
    },
    {
      work: "Open, with strings.csv and a full translation",
      value: await time(translated),
      unit: "ms",
      goal: 1000,
    },
  ];
}

export const mapBenchmark: Benchmark = {
  name: "map",
  async run(bench) {
    const figures: Figure[] = [];
    const { scenes } = bench.story;
    for (const { name, files } of bench.layouts) {
      const project = bench.project(files);
      await project.start();
      const { page, time } = await openThrice(bench, project.url);
      figures.push({ work: `Open, until the map is painted, ${name}`, value: time, unit: "ms", goal: 1000 });
      figures.push(...(await measureFrames(page, name, scenes[Math.floor(scenes.length * 0.545)]!.id)));
      await page.close();
    }
    return [...figures, ...(await openEdited(bench))];
  },
};
