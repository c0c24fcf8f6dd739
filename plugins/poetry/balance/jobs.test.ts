import { expect, test } from "vitest";
import { compileProject } from "#compiler";
import { PLUGINS } from "../../../editor/app/plugins.ts";
import { FIVE_WORDS, filesOf } from "../fixtures/lexicons.ts";
import { sumPoints } from "../scoring/index.ts";
import { BALANCE_JOBS } from "./jobs.ts";
import { POEMS } from "./trial.ts";

function ask(name, args, files, folder = FIVE_WORDS) {
  const context = { project: compileProject(filesOf(folder, files), PLUGINS), plugins: PLUGINS };
  for (;;) {
    const report = BALANCE_JOBS[name](context, args);
    if ((report.progress ?? 1) === 1) return report;
  }
}

const SMALL = {
  "words/core.csv": `text,categories,darkness
moon,night,0
star,night,0
tax,money,0
bat,night animals,0
owl,animals,0
table,,0
new moon,night,0
`,
  "tables/tastes.csv":
    "character,loves,hates\nluna,night,animals\nkai,animals nigth,money\nmilo,night,animals\n",
  "puzzles/small.yaml": "type: word_select\npool: [moon, tax, bat, owl, table]\npick: 2\n",
};

test("more care gets better grades from each of the sample's poets", () => {
  const files = { "puzzles/dealt.yaml": "type: word_select\ntheme: [night]\n" };
  const { rows } = ask("balanceGrades", { puzzle: "dealt" }, files, "sample-project").puzzles[0];
  expect(rows.length).toBeGreaterThanOrEqual(6);
  for (const { tallies, best, worst } of rows) {
    const scores = [worst, tallies.random.score, tallies.casual.score, tallies.expert.score, best];
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(tallies.expert.score - tallies.random.score).toBeGreaterThan(25);
    expect(tallies.casual.counts.reduce((sum, count) => sum + count)).toBe(POEMS);
  }
});

test("a change is the difference that the last edit made, and only to the character it concerns", () => {
  const randomOf = (files) =>
    ask("balanceGrades", { puzzle: "small" }, files).puzzles[0].rows.map(({ tallies }) => tallies.random);
  const before = randomOf(SMALL);
  const after = randomOf({
    ...SMALL,
    "tables/tastes.csv": SMALL["tables/tastes.csv"].replace("nigth,money", "money,"),
  });
  expect(after[1].score).not.toBe(before[1].score);
  expect(after.map(({ change }) => change)).toEqual([0, after[1].score - before[1].score, 0]);
});

test("each word of a pool is of one kind, and a misspelt category is a gap", () => {
  const { mix, gaps } = ask("balancePool", { puzzle: "small" }, SMALL);
  expect(mix).toMatchObject({
    easy: { words: [] },
    mixed: { words: ["moon", "owl"] },
    neutral: { words: ["table"] },
    trap: { words: ["tax", "bat"] },
  });
  expect(gaps).toMatchObject([{ category: "nigth", meant: "night", cell: { row: "kai", column: "loves" } }]);
  const alone = { ...SMALL, "tables/tastes.csv": "character,loves\nluna,money\nkai,\n" };
  expect(ask("balancePool", {}, alone).mix.easy.words).toEqual(["tax"]);
});

test("equal tastes are wholly alike, and opposed ones are not", () => {
  const { pairs } = ask("balanceLikeness", {}, SMALL);
  expect(pairs[0]).toEqual({ pair: ["luna", "milo"], value: expect.closeTo(1), sharedLoves: ["night"] });
  expect(pairs[1].value).toBeLessThan(0);
});

test("the explanation names what works against a character, with words to add", () => {
  const causesOf = ({ reasons }) => reasons.map(({ cause }) => cause);
  expect(causesOf(ask("balanceWhy", { puzzle: "small", reader: "kai" }, SMALL))).toEqual([
    'No word is about "nigth", which Kai loves.',
    'Kai hates 1 of the 5 words on offer, above all those about "money".',
    expect.stringMatching(/^A poem written to please Luna gets \d+ from Kai, grade F/),
  ]);
  const longer = { ...SMALL, "puzzles/small.yaml": SMALL["puzzles/small.yaml"].replace("2", "3") };
  expect(ask("balanceWhy", { puzzle: "small", reader: "luna" }, longer).reasons[0]).toMatchObject({
    cause: "Luna loves only 2 of the 5 words on offer, and a poem takes 3.",
    words: ["star", "new moon"],
  });
  const blank = { ...SMALL, "tables/tastes.csv": "character,loves\nkai,\n" };
  expect(causesOf(ask("balanceWhy", { reader: "kai" }, blank))).toEqual([
    expect.stringContaining("nothing to aim for"),
  ]);
});

test("a scratch poem is read as it is typed, and its parts add up to its score", () => {
  const scratch = (poem) => ask("balanceScratch", { puzzle: "small", poem }, SMALL);
  expect(scratch("Bat, owl!").scores[1]).toMatchObject({ name: "Kai", score: 100, scale: "game" });
  const { scores, unknown } = scratch("New moon\ntax tabel");
  expect(unknown).toEqual([{ text: "tabel", meant: "table" }]);
  expect(scores[0]).toMatchObject({ words: ["new moon", "tax"], scale: "pool" });
  expect(sumPoints(scores[0].parts)).toBeCloseTo(scores[0].score, 0);
});
