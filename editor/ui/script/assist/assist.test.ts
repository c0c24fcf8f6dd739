import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { DIRECTIVES } from "#language";
import { complete } from "./complete.ts";
import { findFolds } from "./folding.ts";
import { highlight } from "./highlight.ts";
import { hoverAt } from "./hover.ts";

const { declarations, nodes, program } = compileProject(
  exampleProject({
    "project.yaml": `format: 1
title: T
start: quay
variables:
  weather: { start: clear, one_of: [clear, rain], about: "![x](sky.png)" }
stats:
  trust: { start: 0, min: 0, max: 9, levels: { friend: 5 } }
`,
    "cast.yaml": "mara: { name: Mara, expressions: [calm, wary] }\n",
    "scenes/z.story": "== scene quay\n@title The quay\n@pool crowd\nHello.\n",
    "assets/music/sea song.mp3": "1",
  }),
);
const known = { declarations, nodes, assets: program.assets, files: [] };

function offered(before, isAsked = false) {
  const { suggestions } = complete(known, { before, isAsked, isInHeader: false });
  return suggestions.map(({ label, insert = label }) => insert);
}

test.each([
  ["  -> q", ["start", "quay", "ending"]],
  ["@draw ", ["crowd"]],
  ["@music s", ['"sea song"', "none"]],
  ["@show ", ["mara"]],
  ["@show mara ", ["calm", "wary", "at ", "with "]],
  ["@show mara (", ["calm", "wary"]],
  ["@show mara left ", ["with "]],
  ["@show mara (calm) at left with ", ["fade", "slide", "cut"]],
  ["@set mara.", ["trust"]],
  ["@set weather ", ["=", "+=", "-="]],
  ["@set weather = ", ["clear", "rain"]],
  ["@else if weather != r", ["clear", "rain"]],
  ["* Go @if visits(", ["start", "quay"]],
  ["* Go @", ["if ", "once", "locked", "flirt"]],
  ["Gone. @", ["if ", "once"]],
  ["mara (w", ["calm): ", "wary): "]],
  ["Hi {{char.", ["trust", "name", "pronoun."]],
  ["Hi {{mara|", ["cap", "upper", "lower", "verb", "level", "short", "plural", "ordinal"]],
])("after %j come %j", (before, expected) => {
  expect(offered(before)).toEqual(expected);
});

test("levels come first in a comparison, and header lines only at the top", () => {
  expect(offered("@if mara.trust >= ")[0]).toBe("friend");
  expect(offered("@")).not.toContain("title ");
  const atTop = complete(known, { before: "@", isAsked: false, isInHeader: true });
  expect(atTop.suggestions.map(({ label }) => label)).toEqual([...DIRECTIVES.keys()]);
});

test.each([
  "mara: Well (she said), mara. Write to a@b.c | later [perhaps] {so} \\{{it}} goes.",
  "* Ask mara about the weather.",
  "// -> quay @if mara.",
])("nothing is offered at any point of %j", (line) => {
  for (let end = 0; end <= line.length; end++) expect(offered(line.slice(0, end))).toEqual([]);
});

test("a speaker is offered only when asked for", () => {
  expect([offered("ma"), offered("ma", true)]).toEqual([[], ["mara: "]]);
});

test.each([
  ["-> ^quay", "**The quay** · scene · 1 word"],
  ["@set mara.^trust += 1", "whole number from 0 to 9"],
  ["@^wait 5", "Pauses for"],
  ["{{mara|^cap}}", "first letter"],
  ["* Go @^once", "first time"],
  ["{{^weather}}", "\\!\\[x\\]\\(sky"],
  ["The ^weather is cap.", undefined],
  ["@puzzle ^weather", undefined],
])("the hover of %j has %j", (line, expected) => {
  const text = `== scene other\n== scene here\n${line}`;
  const markdown = hoverAt(text.replace("^", ""), text.indexOf("^"), known)?.markdown;
  expect(markdown).toEqual(expected && expect.stringContaining(expected));
});

test.each([
  ["Mara (calm): Hi [i]you[/i] @once", "speaker.mara direction prose direction prose.italic direction"],
  ["Meet me @once more", "prose"],
  ["* Go {{wea", "sign prose code"],
  ["== date walk", "direction head.date"],
])("%j is styled as %s", (line, styles) => {
  expect(highlight(line, declarations.dialect).map(({ style }) => style)).toEqual(styles.split(" "));
});

test("nodes and bodies fold, without what follows them", () => {
  const lines = ["== scene a", "* Go", "  One.", "", "  Two.", "Three.", "", "// About b.", "== scene b"];
  expect(findFolds(lines)).toEqual([
    { start: 1, end: 6 },
    { start: 2, end: 5 },
  ]);
});
