import { join } from "node:path";
import { compileProject } from "#compiler";
import { unpackVocabulary } from "#poetry/prose";
import { readFolder } from "#server";
import { dealRound } from "../../plugins/puzzle-challenges/generate/deal.ts";
import { POEM_TYPES, challengesOf } from "../../plugins/puzzle-challenges/types.ts";
import type { Challenges } from "../../plugins/puzzle-challenges/types.ts";
import { PLUGINS } from "../app/plugins.ts";
import { exportGame } from "../e2e/exported-game.ts";
import { storedJournal } from "../e2e/journals.ts";
import { median, timed } from "./benchmark.ts";
import type { Bench, Benchmark, Figure } from "./benchmark.ts";

const POEMS = 5000;

async function generating(data: Challenges): Promise<Figure> {
  const times: number[] = [];
  for (const type of POEM_TYPES)
    for (const difficulty of [1, 2, 3, 4, 5])
      times.push(
        await timed(
          (round) => dealRound(data, { type, difficulty, goal: "B", effects: [] }, `bench ${round}`),
          7,
        ),
      );
  return {
    work: "Generating a puzzle and solving it, slowest type and difficulty",
    value: Math.max(...times),
    unit: "ms",
    goal: 50,
  };
}

async function opening(bench: Bench, id: string, { vocabulary }: Challenges): Promise<Figure> {
  const words = unpackVocabulary(vocabulary).words.map(({ text }) => text);
  const stored = storedJournal(id, POEMS, words);
  const page = await bench.newPage();
  await page.goto(exportGame("sample-project", join(bench.project({}).folder, "game")));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    await page.reload();
    const time = await page.getByRole("button", { name: "Journal" }).evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      while (!document.querySelector(".leaf"));
      return performance.now() - start;
    });
    await page.getByText(`Poem ${POEMS - 1}`).waitFor();
    times.push(time);
  }
  return { work: "Opening a journal of 5,000 poems", value: median(times), unit: "ms", goal: 200 };
}

export const challengesBenchmark: Benchmark = {
  name: "challenges",
  async run(bench) {
    const { program } = compileProject(await readFolder("sample-project"), PLUGINS);
    const data = challengesOf(program)!;
    return [await generating(data), await opening(bench, program.id, data)];
  },
};
