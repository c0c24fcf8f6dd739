import { join } from "node:path";
import { compileProject } from "#compiler";
import { Profile, Shelf, memoryStorage } from "#game";
import { unpackVocabulary } from "#poetry/prose";
import { readFolder } from "#server";
import type { Journal } from "../../plugins/puzzle-challenges/format.ts";
import { dealRound } from "../../plugins/puzzle-challenges/generate/deal.ts";
import { POEM_TYPES, challengesOf } from "../../plugins/puzzle-challenges/types.ts";
import type { Challenges } from "../../plugins/puzzle-challenges/types.ts";
import { PLUGINS } from "../app/plugins.ts";
import { exportGame } from "../e2e/exported-game.ts";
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

function journalOf({ vocabulary, tastes }: Challenges): Journal {
  const all = unpackVocabulary(vocabulary).words;
  const grades = Object.fromEntries(tastes.map(({ character }) => [character, "B" as const]));
  const poems = Array.from({ length: POEMS }, (_, at) => {
    const words = Array.from(
      { length: 12 },
      (_word, index) => all[(at * 31 + index * 257) % all.length]!.text,
    );
    const lines = [0, 4, 8].map((from) => words.slice(from, from + 4).join(" "));
    return {
      at,
      title: `Poem ${at}`,
      reader: "",
      lines,
      words,
      score: 60,
      grade: "B" as const,
      grades,
      combos: [],
    };
  });
  return { format: 1, poems };
}

async function opening(bench: Bench, id: string, data: Challenges): Promise<Figure> {
  const stored: Record<string, string> = {};
  const storage = {
    ...memoryStorage(),
    setItem: (key: string, value: string): void => void (stored[key] = value),
  };
  const profile = new Profile(new Shelf(storage, id));
  profile.store("journal", journalOf(data));
  profile.flush();
  const page = await bench.newPage();
  await page.goto(exportGame("sample-project", join(bench.project({}).folder, "game")));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  const times: number[] = [];
  for (let round = 0; round < 3; round++) {
    await page.reload();
    const time = await page.getByRole("button", { name: "Journal" }).evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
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
