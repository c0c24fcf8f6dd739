import { expect, test, vi } from "vitest";
import { Compiler, checkAssets, compileProject, exampleProject } from "#compiler";
import { PLUGINS } from "../../../editor/app/plugins.ts";
import { wordSelectPuzzle } from "../../puzzle-word-select/index.ts";
import { wordSelectSurvey } from "../../puzzle-word-select/survey.ts";
import { FIVE_WORDS, filesOf, sampleLexicon } from "../fixtures/lexicons.ts";
import { diceFor, judgePoem } from "../puzzles/index.ts";
import { toScore } from "../scoring/index.ts";
import { gradeNotFound } from "./diagnostics.ts";
import { sittingsOf } from "./sitting.ts";

const POOL = "type: word_select\npool: [shadow, bloom, shatter]\n";
const project = (puzzle, script = "@puzzle verse for kai") =>
  filesOf(FIVE_WORDS, {
    "puzzles/verse.yaml": puzzle,
    "scenes/table.story": `== ending table\n${script}\n`,
  });
const problemsOf = (files) =>
  compileProject(files, PLUGINS).diagnostics.map(({ file, message }) => `${file}: ${message}`);

test("a puzzle that cannot be finished is reported once, whoever it is for", () => {
  expect(problemsOf(project(`${POOL}pick: 4\n`, "@puzzle verse"))).toEqual([
    'puzzles/verse.yaml: "verse" cannot be finished. It has fewer words to pick from (3) than to pick (4).',
  ]);
});

test("an S that cannot be had is reported for those whom the story has the poem written for", () => {
  const capped = `${POOL}pick: 2\nscale: absolute\n`;
  expect(problemsOf(project(capped))).toEqual([expect.stringMatching(/a poem for Kai cannot get an S/)]);
  expect(problemsOf(project(capped, "@puzzle verse"))).toHaveLength(7);
  expect(problemsOf(project(`${POOL}pick: 2\n`))).toEqual([]);
});

test("a search is no part of a compile", async () => {
  const compiled = compileProject(exampleProject(gradeNotFound.kind.example.wrong), PLUGINS);
  expect(compiled.diagnostics).toEqual([]);
  expect(await checkAssets(compiled, [wordSelectPuzzle], {})).toMatchObject([{ code: "grade-not-found" }]);
});

test("an edit to a script, or to a word that the puzzle lacks, checks no puzzle again", () => {
  const compiler = new Compiler(PLUGINS);
  const ceiling = vi.spyOn(wordSelectSurvey, "ceiling");
  const { texts, assets } = project(`${POOL}pick: 2\nseed: 7\nscale: absolute\n`);
  const checksAfter = (file, edit) => {
    ceiling.mockClear();
    texts.set(file, edit(texts.get(file)));
    compiler.compile({ texts: new Map(texts), assets });
    return ceiling.mock.calls.length;
  };
  expect(checksAfter("scenes/table.story", (text) => text)).toBeGreaterThan(0);
  expect(checksAfter("scenes/table.story", (text) => `${text}The end.\n`)).toBe(0);
  expect(checksAfter("words/core.csv", (text) => `${text}ember\n`)).toBe(0);
  expect(
    checksAfter("words/core.csv", (text) => text.replace("mystery,,0.8", "mystery,,0.2")),
  ).toBeGreaterThan(0);
  ceiling.mockRestore();
});

test.each([
  [
    "type: rhyme_chain\nscheme: AABBCC\n",
    /cannot be finished. It has fewer words \(\d\) than lines to end \(6\)/,
  ],
  ["type: rhyme_chain\nscheme: AA\nslant: false\n", /cannot get an S. None scores more than 86/],
  [
    "type: meter_match\nfeet: 2\nlines: [___]\nbank: [bloom]\n",
    /Its words have 1 beat in all, and its gaps have 4/,
  ],
  ["type: meter_match\nfeet: 2\nlines: [a ___]\nbank: [shadow, shatter]\n", /as long as the gap in line 1/],
  [
    "type: meter_match\nfeet: 2\nlines: [___]\nbank: [shadow, shatter]\n",
    /cannot get an S. None scores more than 50/,
  ],
  [
    "type: erasure\ntext: One shadow, one bloom, and nothing else at all.\nmin_words: 12\nmax_words: 20\n",
    /fewer words to keep \(9\)/,
  ],
  [
    "type: freeform\nmin_lines: 9\nmin_words: 2\nmax_words: 5\n",
    /fewer words \(5\) than it needs lines \(9\)/,
  ],
])("proves the fault of %j", (puzzle, message) => {
  expect(problemsOf(project(puzzle))).toEqual([expect.stringMatching(message)]);
});

test("no poem scores above the ceiling, among all poems of small random pools", () => {
  const words = [...sampleLexicon().words.keys()];
  const dice = diceFor(5);
  const puzzles = Array.from({ length: 8 }, (_, index) => {
    const pool = [...Array.from({ length: 3 }, () => words[dice(words.length)]), "fire", "ice", "desire"];
    const scale = index % 4 ? "absolute" : "pool";
    return [
      `puzzles/p${index}.yaml`,
      JSON.stringify({ type: "word_select", pool, pick: 3, syllables: 4, scale }),
    ];
  });
  const { program } = compileProject(filesOf("sample-project", Object.fromEntries(puzzles)), PLUGINS);
  expect(program.puzzles).toHaveLength(8);
  const sittings = program.puzzles.flatMap((puzzle) => sittingsOf(puzzle, wordSelectPuzzle.puzzles[0]));
  for (const { rules, config, taste, survey } of sittings) {
    const texts = config.pool.map(({ text }) => text);
    const answers = texts.flatMap((a) => texts.flatMap((b) => texts.map((c) => [a, b, c])));
    const scores = answers
      .filter((answer) => new Set(answer).size === 3)
      .map((answer) => judgePoem(rules, config, answer, taste).score);
    expect(Math.max(...scores)).toBeLessThanOrEqual(toScore(survey.ceiling(config, taste)));
  }
});
