import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { zipSync } from "fflate";
import { exportGame } from "../e2e/exported-game.ts";
import { median } from "./benchmark.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";

const LINES = 10_000;
const ROUNDS = 15;

/** Reads lines inside a game's page, taking each first option. */
export function readLines(body: Locator, lines: number): Promise<void> {
  return body.evaluate(async (_, wanted) => {
    const screen = document.querySelector<HTMLElement>(".story-screen")!;
    for (let read = 0; read < wanted || screen.dataset.prompt !== "line";) {
      if (document.querySelector(".finale")) throw new Error(`The story ended after ${read} lines.`);
      if (document.querySelector(".next[data-ready]")) read++;
      (document.querySelector<HTMLElement>(".option:enabled") ?? screen).click();
      await Promise.resolve();
    }
  }, lines);
}

async function timeToTitle(bench: Bench, address: string): Promise<number> {
  const page = await bench.newPage();
  await page.addInitScript(`window.titleShown = new Promise((done) => addEventListener("focusin",
    () => requestAnimationFrame(() => setTimeout(() => done(performance.now())))))`);
  await page.goto(address);
  const time = await page.evaluate<number>("titleShown");
  await page.close();
  return time;
}

/** From a key until the frame after it has been drawn, with the wait for that frame. */
async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate(`void (window.drawn = new Promise((done) => addEventListener("keydown", (event) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp))), { once: true })))`);
  await page.keyboard.press(key);
  return page.evaluate<number>("drawn");
}

async function framesAtRest(page: Page): Promise<number> {
  await page.waitForTimeout(2000);
  return page.evaluate<number>(`new Promise((done) => {
    let frames = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (frames++, request(callback));
    setTimeout(() => done(frames + document.getAnimations().length), 1000);
  })`);
}

export const playerBenchmark: Benchmark = {
  name: "player",
  async run(bench) {
    const { files } = bench.layouts[0]!;
    const settings = `${files["project.yaml"]}\nplayer: { text_speed: 0 }\n`;
    const out = bench.project({}).folder;
    const address = exportGame(bench.project({ ...files, "project.yaml": settings }).folder, out);
    const zipped = zipSync({ "player.js": readFileSync(join(out, "player.js")) }).length / 1000;
    const openings: number[] = [];
    for (let round = 0; round < 5; round++) openings.push(await timeToTitle(bench, address));
    const figures: Figure[] = [
      { work: "The player's script, zipped", value: zipped, unit: "kB", goal: 300 },
      { work: "Opening the export until its title screen", value: median(openings), unit: "ms", goal: 700 },
    ];

    const page = await bench.newPage();
    await page.goto(address);
    await page.getByRole("button", { name: "New game" }).click();
    const lines = Math.min(LINES, bench.story.scenes.length * 2);
    await readLines(page.locator("body"), lines);
    const keys = { Advance: "Enter", "Roll back": "PageUp", Save: "F5", Load: "F9" };
    for (const [action, key] of Object.entries(keys)) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await timeKey(page, key));
      figures.push({
        work: `${action}, after ${lines} lines of play`,
        value: median(times),
        unit: "ms",
        goal: 50,
      });
    }
    return [
      ...figures,
      { work: "A still scene", value: await framesAtRest(page), unit: "frames a second", goal: 0 },
    ];
  },
};
