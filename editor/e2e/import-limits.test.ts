import { importStory } from "#importing";
import { LimitError } from "#schemas";
import { expect, test } from "vitest";
import { IMPORTERS } from "../app/importers.ts";
import { importTexts, playThrough } from "./imported-story.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");
const yarn = (body) => ({ "a.yarn": `title: Start\n---\n${body}\n===\n` });
const sugarCube = (body) => ({ "a.twee": `:: StoryData\n{"format":"SugarCube"}\n:: Start\n${body}` });

test.each([
  ["a.yarn:3: A scene can have at most 200,000 lines.", yarn("a\n".repeat(200_001))],
  ["a.yarn:3: A line can have at most 1,000,000 characters.", yarn("a".repeat(1_000_001))],
  ["a.twee:4: A scene can have at most 200,000 lines.", sugarCube("a\n".repeat(200_001))],
  [
    "a.html:2: Elements can nest at most 1,000 deep.",
    { "a.html": `<tw-storydata>\n${"<p><b>".repeat(1000)}` },
  ],
  [
    "a.twee:100001: A file can have at most 100,000 scenes.",
    { "a.twee": times(100_001, (index) => `:: ${index}`) },
  ],
  ["a.rpy:100001: A file can have at most 100,000 scenes.", { "a.rpy": "label a:\n".repeat(100_001) }],
  ["a.json:1: This nests too deeply.", { "a.json": `{"text":${"[".repeat(50_000)}` }],
  ["Lines can be indented at most 100 levels.", sugarCube("<<if $a>>Yes.\n".repeat(150))],
  [
    "more than 2,000,000 lines",
    { "a.rpy": "\n".repeat(999_999), "b.rpy": "\n".repeat(999_999), "c.rpy": "\n\n\n" },
  ],
])("an import is refused with `limit`: %s", async (message, files) => {
  const error = await importTexts(files).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LimitError);
  expect(error.message).toContain(message);
});

test("a long chain of conditions keeps each of its links", async () => {
  const cases = times(300, (index) => `<<elseif $day >= ${300 - index}>>[[Day ${300 - index}->Start]]`);
  const story = await importTexts(sugarCube(`<<set $day to 20>><<if $day > 300>>Late.${cases}<</if>>`));
  expect(story.unconverted).toEqual([]);
  expect(playThrough(story)).toEqual(["? Day 20"]);
});

test("a large group plays what has been seen least, then the first", async () => {
  const group = times(300, (index) => `=> Line ${index} <<if $level >= ${300 - index}>>`);
  const story = await importTexts(yarn(`<<set $level to 2>>\n${group}\n\n-> Again\n<<jump Start>>`));
  expect(story.unconverted).toEqual([]);
  const lines = playThrough(story, "Again", "Again").filter((row) => row.startsWith("Line"));
  expect(lines).toEqual(["Line 298", "Line 299", "Line 298"]);
});

test("a long list to pick from is converted, and each item is picked at some time", async () => {
  const items = Array.from({ length: 130 }, (_, index) => index);
  const story = await importTexts(sugarCube(`Pick <<print either(${items.join()})>>.\n[[Again->Start]]`));
  expect(story.unconverted).toEqual([]);
  const picks = playThrough(story, ...Array.from({ length: 2000 }, () => "Again")).filter((row) =>
    row.startsWith("Pick"),
  );
  expect(new Set(picks)).toEqual(new Set(items.map((item) => `Pick ${item}.`)));
});

test("a list too long to write out stays as a comment", async () => {
  const story = await importTexts(sugarCube(`Pick <<print either(${"1,".repeat(20_000)}2)>>.`));
  expect(playThrough(story)[0]).toBe("Pick ….");
});

test("a file in another encoding stops an import only if it may be a part of the story", async () => {
  const source = (path, text) => ({ path, size: text.length, read: async () => Buffer.from(text, "latin1") });
  const script = source("script.rpy", 'label start:\n  "Hi."');
  const strays = [source("readme.html", "café"), source("credits.csv", "café")];
  expect((await importStory([script, ...strays], IMPORTERS)).scenes).toBe(1);
  await expect(importStory([script, source("b.rpy", "é")], IMPORTERS)).rejects.toThrow(
    "b.rpy: It is not UTF-8",
  );
  await expect(importStory(strays, IMPORTERS)).rejects.toThrow("readme.html: It is not UTF-8");
});
