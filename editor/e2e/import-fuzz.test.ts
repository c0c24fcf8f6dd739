// Damages a story of each format, and imports and plays it. FUZZ_STORIES names a folder of other files to damage.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ImportRefused, REPORT_FILE, importStory } from "#importing";
import { LimitError } from "#schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IMPORTERS } from "../app/importers.ts";
import { RUNS, TIME, damage, damaged, pick } from "./damage.ts";
import { importTexts, transcriptOf } from "./imported-story.ts";

const STORIES = join(import.meta.dirname, "fixtures/stories");
const FOLDER = process.env.FUZZ_STORIES ?? STORIES;

/** A word that no story has: "zqbx", "zqcx"… */
function mark(number) {
  return `zq${String(number).replaceAll(/\d/g, (digit) => "abcdefghij"[digit])}x`;
}

/** Each line that ends in a full stop gets a word of its own, by which a loss shows. */
function withMarks(text) {
  let count = 100;
  return text.replaceAll(/(?<=\p{Ll}{3})\.(?="?,?$|"\s*[,}])/gmu, () => ` ${mark(++count)}.`);
}

function marksIn(text) {
  return text.match(/zq[a-j]+x/g) ?? [];
}

/** Ways to put words where a format may not expect them. */
const SETTINGS = [
  "%",
  '"%"',
  ', "%"',
  'title="%"',
  '"%',
  "<%>",
  "<i %>",
  "{%}",
  "[% /]",
  "// %\n",
  "# %\n",
  "/* % */",
];
const planting = fc.record({ at: fc.noBias(fc.nat()), setting: fc.constantFrom(...SETTINGS) });

function planted(text, { at, setting }, number) {
  const { index } = pick([...text.matchAll(/ |$|(?<=[\w"])[>)\]}]/gm)], at);
  return `${text.slice(0, index)} ${setting.replace("%", `${mark(2 * number)} ${mark(2 * number + 1)}`)} ${text.slice(index)}`;
}

/** The report names a stylesheet as left out, and the page around a story is Twine's own. */
function storyIn(text) {
  const story = /<tw-storydata[\s>](?:[^]*<\/tw-storydata>|[^]*)/.exec(text)?.[0] ?? text;
  return story.replaceAll(/<style\b(?:(?!<tw-passagedata)[^])*?(?:<\/style\b|$)/g, "");
}

describe.each(readdirSync(FOLDER))("%s", (name) => {
  const original = withMarks(readFileSync(join(FOLDER, name), "utf8"));

  test("once damaged, is refused with its place, or keeps its words and plays", TIME, async () => {
    let imported = 0;
    const property = fc.asyncProperty(
      fc.array(damage, { maxLength: 3 }),
      fc.array(planting, { maxLength: 2 }),
      async (changes, plantings) => {
        const text = plantings.reduce(planted, changes.reduce(damaged, original));
        const story = await importTexts({ [name]: text }).catch((error) => {
          if (error instanceof ImportRefused || error instanceof LimitError) return error.message;
          throw error;
        });
        if (typeof story === "string") {
          expect(story).toContain(name);
          return;
        }
        imported++;
        expect(story.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
        const kept = new Set(marksIn([...story.texts.values()].join("\n")));
        expect(
          marksIn(storyIn(text)).filter((word) => !kept.has(word)),
          text,
        ).toEqual([]);
        let choices = 0;
        transcriptOf(story.story, (options) => (++choices > 20 ? undefined : choices % options.length));
      },
    );
    await fc.assert(property, RUNS);
    expect(imported).toBeGreaterThan(RUNS.numRuns / 10);
  });
});

test.each([
  ["script.rpy", "#"],
  ["quay.yarn", "//"],
])("in %s, a comment above any line stays in the project", async (name, sign) => {
  const [story] = readFileSync(join(STORIES, name), "utf8").split(/^translate /m);
  const text = `${story}\n`
    .split("\n")
    .map((line, index) => `${sign} ${mark(index)}\n${line}`)
    .join("\n");
  const { texts } = await importTexts({ [name]: text });
  texts.delete(REPORT_FILE);
  expect(new Set(marksIn([...texts.values()].join("\n")))).toEqual(new Set(marksIn(text)));
});

test.each([
  ["a.twee", ':: Start\nThe door is dark.\n<abbr title="The dark door">It</abbr> opens.'],
  ["a.twee", ':: Start\nThe door is dark.\n(link-goto: "On", "Start", "The dark door")'],
  [
    "a.html",
    '<tw-storydata><tw-passagedata name="Start">The door is dark.\n\n<b The dark door</tw-passagedata>',
  ],
  ["a.yarn", 'title: Start\n---\nThe door is [tip say="The dark door"]dark[/tip].\n==='],
  ["a.rpy", 'label start:\n  "The door is dark."\n  "Look." (what_alt="The dark door")'],
  ["a.json", '{"dialogue": [\n"The door is dark."\n// The dark door\n]}'],
])(
  "in %s, the report quotes a line that is left out, though each word stands elsewhere",
  async (name, text) => {
    const { leftOut, texts } = await importTexts({ [name]: text });
    expect(leftOut).toEqual([{ file: name, line: 3, text: text.split("\n")[2].trim() }]);
    expect(texts.get(REPORT_FILE)).toContain(`${name}:3 ${leftOut[0].text}`);
  },
);

test("two files of one name are both imported", async () => {
  const sources = ["one", "two"].map((label) => {
    const bytes = Buffer.from(`label ${label}:\n  "Hello."`);
    return { path: "script.rpy", size: bytes.length, read: async () => bytes };
  });
  expect((await importStory(sources, IMPORTERS)).scenes).toBe(2);
});

test("of a file that is one long line, the report quotes only the piece that is left out", async () => {
  const lines = '"The door is dark.", '.repeat(1000);
  const { leftOut } = await importTexts({ "a.json": `{"dialogue": [${lines}/* Ask Mo. */${lines}]}` });
  expect(leftOut).toMatchObject([{ text: expect.stringMatching(/^(?=.*Ask Mo).{1,2001}$/) }]);
});
