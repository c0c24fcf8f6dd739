import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { applyChanges } from "#schemas";
import { toJsonSchemaText } from "../../../schemas/generate.ts";
import { FIVE_WORDS, lexiconOf, sampleLexicon, textsIn } from "../fixtures/lexicons.ts";
import { POETRY_FORMATS } from "../formats/rows.ts";
import { createLexiconReader, poetryPlugin } from "../index.ts";
import { addTag, removeTag, renameTag } from "./tag-edits.ts";
import { POETRY_DIAGNOSTICS } from "./diagnostics.ts";

const withFiles = (files) => new Map([...textsIn(FIVE_WORDS), ...Object.entries(files)]);
const placesIn = (files) =>
  lexiconOf(withFiles(files)).diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`);

test.each(POETRY_DIAGNOSTICS)(
  "the example of $code shows it, and the fixed one does not",
  ({ code, example }) => {
    const codesOf = (files) =>
      compileProject(exampleProject(files), [poetryPlugin]).diagnostics.map((found) => found.code);
    expect(codesOf(example.wrong)).toEqual([code]);
    expect(codesOf(example.fixed)).toEqual([]);
  },
);

test("the JSON Schemas are those of the formats", () => {
  for (const [path, format] of Object.entries(POETRY_FORMATS))
    expect(readFileSync(path, "utf8")).toBe(toJsonSchemaText(format));
});

test("each bad cell is reported at that cell", () => {
  expect(placesIn({ "words/core.csv": "text,humor,flags,pos\nash,2,,\nelm,,rar,\noak,,,tree\n" })).toEqual([
    '2:5 "humor" must be a number from 0 to 1.',
    expect.stringMatching(/^3:6 "rar" is not one of rare/),
    expect.stringMatching(/^4:7 "tree" is not one of noun/),
  ]);
  expect(
    placesIn({ "tables/combos.csv": "name,kind,of,at_least\nA,arc,humour,\nB,words,bloom,2\nC,pun,,\n" }),
  ).toEqual([
    expect.stringMatching(/^2:7 "humour" is not one of/),
    expect.stringMatching(/^3:15 Here "at_least" must be 1 or less/),
    expect.stringMatching(/^4:3 "pun"/),
  ]);
  expect(placesIn({ "tables/scoring.csv": "setting,value\ngrade_a,95\n" })).toEqual([
    "2:9 The grade S has to start at a higher score than A.",
  ]);
});

test("a sheet typed on a Japanese keyboard reads as a clean one", () => {
  const sheet = "text,pos,syllables,categories,humor\n雨,ｎｏｕｎ,２,夜、水，空　音,０．５\n";
  const typed = lexiconOf(withFiles({ "words/core.csv": sheet }));
  expect(typed.diagnostics).toEqual([]);
  expect(typed.words.get("雨")).toMatchObject({
    pos: "noun",
    syllables: 2,
    categories: ["夜", "水", "空", "音"],
    tags: { humor: 0.5 },
  });
});

test("a sheet as a spreadsheet saves it reads as a clean one", () => {
  const { words, rules, diagnostics } = lexiconOf(
    withFiles({
      "words/core.csv":
        "Words;;\nEmotion Intensity;TEXT;Stress;Syllables;POS;Categories\n0,5;alone;1;2;Adj;Night, Solitude\n;;\n",
      "tables/scoring.csv": "Setting;Value\nLoved;2,5\n",
    }),
  );
  expect(diagnostics).toEqual([]);
  expect(words.get("alone")).toMatchObject({
    stress: "01",
    pos: "adjective",
    categories: ["night", "solitude"],
    tags: { emotionIntensity: 0.5, humor: 0 },
  });
  expect(rules.loved).toBe(2.5);
});

test("an edit to a script reads no words again, and an edit to a word reads only that one", () => {
  const read = createLexiconReader();
  const texts = textsIn(FIVE_WORDS);
  const readWith = (file, text) =>
    read({ texts: new Map(texts).set(file, text), tags: ["darkness"], cast: ["luna"] });
  const first = readWith("scenes/a.story", "One");
  expect(readWith("scenes/a.story", "Two")).toBe(first);
  const edited = readWith(
    "words/core.csv",
    texts.get("words/core.csv").replace("growth,,0.1", "growth,,0.6"),
  );
  expect(
    [...edited.words].filter(([key, word]) => word !== first.words.get(key)).map(([key]) => key),
  ).toEqual(["bloom"]);
  expect(edited.tastes).toBe(first.tastes);
});

test.each(["tags: [dark, light] # moods\n", "tags:\n  - dark # first\n  - light\n"])(
  "tags are edited in %j",
  (list) => {
    let texts = new Map([
      ["project.yaml", `format: 1\ntitle: T\n${list}start: a\n`],
      ["words/a.csv", "text,Dark,light\nash,0.5,1\n"],
      ["tables/combos.csv", "name,kind,of\nRise,arc,dark\n"],
    ]);
    const change = (edit, ...names) =>
      (texts = applyChanges(texts, edit(texts, lexiconOf(texts).tags, ...names)));
    change(addTag, "wit");
    change(renameTag, "dark", "gloom");
    change(removeTag, "light");
    const { words, combos, diagnostics } = lexiconOf(texts);
    expect([words.get("ash").tags, combos[0].of, diagnostics]).toEqual([
      { gloom: 0.5, wit: 0 },
      ["gloom"],
      [],
    ]);
    expect(texts.get("project.yaml")).toMatch(/# (moods|first)/);
    change(removeTag, "gloom");
    change(removeTag, "wit");
    change(addTag, "only");
    expect(lexiconOf(texts).tags).toEqual(["only"]);
  },
);

test("the sample has 3,000 sound words in twelve packs, and some for every category that a poet cares about", () => {
  const { words, sheets, tastes, diagnostics } = sampleLexicon();
  expect([diagnostics, sheets.length]).toEqual([[], 12]);
  expect(words.size).toBeGreaterThanOrEqual(3000);
  const all = [...words.values()];
  expect(all.filter(({ pos, stress, rhyme }) => !pos || !stress || !rhyme)).toEqual([]);
  const wanted = [...tastes.values()].flatMap(({ loves, hates }) => [...loves, ...hates]);
  expect(
    wanted.filter((name) => all.filter(({ categories }) => categories.includes(name)).length < 10),
  ).toEqual([]);
});

test("a tag that is named like a taste in form is only a tag", () => {
  const { tastes } = lexiconOf(
    withFiles({
      "project.yaml": "format: 1\ntitle: T\nstart: table\ntags: [simplicity]\n",
      "tables/tastes.csv": "character,simplicity,brevity\nkai,-0.5,1\n",
    }),
  );
  expect([tastes.get("kai").weights, tastes.get("kai").form]).toEqual([{ simplicity: -0.5 }, { brevity: 1 }]);
});
