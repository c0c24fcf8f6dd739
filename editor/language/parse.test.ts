import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyEdits } from "#schemas";
import {
  DEFAULT_DIALECT,
  allStatements,
  asNarration,
  escapeProse,
  nodeRangeAt,
  parseNode,
  parseNodes,
  parseScript,
  splitNodes,
} from "./index.ts";

const parse = (body) => parseNode(`== scene a\n${body}\n`);
const textOf = (tree, range) => tree.source.slice(range.from, range.to);

function fixed(body) {
  const tree = parse(body);
  return applyEdits(tree.source, tree.problems[0].fixes[0].edits).slice("== scene a\n".length, -1);
}

describe("modifiers", () => {
  test.each([
    ["Meet me @once more", "Meet me @once more", []],
    ["Meet me @once more @once", "Meet me @once more", ["once"]],
    ["Write to me@if.org", "Write to me@if.org", []],
    ["Hello @iffy", "Hello @iffy", []],
    ["Hello \\@once", "Hello \\@once", []],
    ["Hello @flirt", "Hello @flirt", []],
    ['Hello {{"a @if b"}}', 'Hello {{"a @if b"}}', []],
    ['"Hello @if name == "a @once" @once', '"Hello', ["if", "once"]],
    ["* Wink @flirt @IF x @locked  ", "Wink", ["kind", "if", "locked"]],
    ["* Wink @wave", "Wink @wave", []],
  ])("%s", (line, text, kinds) => {
    const tree = parse(line);
    expect(tree.problems).toEqual([]);
    expect(textOf(tree, tree.body[0].text)).toBe(text);
    expect(tree.body[0].modifiers.map(({ kind }) => kind)).toEqual(kinds);
  });
});

test.each([
  "Hello @if",
  "Hello @if coins >",
  "Hello @if a b",
  "Hello @if a @once more",
  "Hello {{coins",
  "Hello {{if a}}there",
  "Hello {{end}}",
  "*",
  "* @once",
  "->",
  "-> two words",
  "@else",
  "@set coins",
  "@set coins == 2",
  "@wait soon",
  "@show mara at",
  "Text\n@title Late",
  "Text\n  Indented",
])("%j is one syntax error, and the next line is still read", (line) => {
  const tree = parse(`${line}\nAfter.`);
  expect(tree.problems.map(({ code }) => code)).toEqual(["syntax"]);
  expect(textOf(tree, tree.body.at(-1))).toBe("After.");
});

test.each([
  ["* A\n    One\n  Two", "* A\n    One\nTwo"],
  ["* A\n\tOne\n    Two", "* A\n\tOne\n\tTwo"],
  ["* A\n\u00a0\u00a0One", "* A\n  One"],
  ["@bakground quay", "@background quay"],
  ["@if a && b", "@if a and b"],
  ["@if a\n@elif b", "@if a\n@else if b"],
  ["@show mara (warm) at centre", "@show mara (warm) at center"],
  ["@set coins + 1", "@set coins += 1"],
  ["@set coins - 1", "@set coins -= 1"],
  ["Text\n@title Late", "@title Late\nText"],
])("the quick fix for %j", (wrong, right) => {
  expect(fixed(wrong)).toBe(right);
  expect(parse(right).problems).toEqual([]);
});

test("a stage direction's optional parts are told apart", () => {
  const args = (line) =>
    Object.fromEntries(Object.entries(parse(line).body[0].args).map(([name, { text }]) => [name, text]));
  expect(args("@show mara left")).toEqual({ character: "mara", position: "left" });
  expect(args("@show mara warm slide")).toEqual({
    character: "mara",
    expression: "warm",
    transition: "slide",
  });
  expect(args("@show mara (left) at Right")).toEqual({
    character: "mara",
    expression: "left",
    position: "right",
  });
  expect(args('@background "old town" with cut')).toEqual({ asset: "old town", transition: "cut" });
  expect(args("@hide with fade")).toEqual({ transition: "fade" });
});

test.each([
  ["brackets", `@if ${"(".repeat(500)}a${")".repeat(500)}`],
  ["a long sum", `@if ${"1 + ".repeat(100_000)}1`],
  ["phrases", "{{if a}}".repeat(5000)],
  ["indents", Array.from({ length: 300 }, (_, depth) => `${" ".repeat(depth)}* A`).join("\n")],
])("too many %s are one limit error", (_, body) => {
  expect(parse(body).problems.map(({ code }) => code)).toEqual(["limit"]);
});

test("an edit keeps the trees of the nodes that it does not touch", () => {
  const before = parseScript("// Note\n== scene a\nOne\n== scene b\nTwo\n== scene c\nThree");
  const text = "// Note\n== scene a\nOne\nMore\n== scene c\nThree";
  const after = parseNodes(splitNodes(text), DEFAULT_DIALECT, before);
  expect(after.map(({ tree }) => before.some((node) => node.tree === tree))).toEqual([true, false, true]);
  expect(after).toEqual(parseScript(text));
  expect(nodeRangeAt(text, text.indexOf("More"))).toEqual({ from: after[1].from, to: after[1].to });
});

const PIECES = [
  ...'\n\n\n \t*@\\"(){}[]:|.=é'.split(""),
  "😀",
  "== scene ",
  "-> ",
  "@if ",
  "@else",
  "@set ",
  "@show ",
  "{{",
  "}}",
  "if ",
  "end",
  "[i]",
  "a",
  "mara: ",
  "// ",
  "---",
  " @once",
  "1",
];
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" })
  .map((pieces) => pieces.join(""));

test("any text is read without an exception, and every range lies inside its node", () => {
  fc.assert(
    fc.property(soup, (text) => {
      const nodes = parseScript(text);
      expect(nodes.map(({ tree }) => tree.source).join("")).toBe(text);
      for (const { tree } of nodes) {
        const ranges = [
          ...tree.problems,
          ...allStatements(tree),
          ...tree.problems.flatMap(({ fixes }) => fixes.flatMap(({ edits }) => edits)),
        ];
        expect(
          ranges.filter(({ from, to }) => !(from >= 0 && from <= to && to <= tree.source.length)),
        ).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("escaped words are read back as they were", () => {
  fc.assert(
    fc.property(soup, (text) => {
      const words = text.replaceAll("\n", " ").trim();
      fc.pre(words !== "");
      for (const line of [
        asNarration(escapeProse(words)),
        `mara: ${escapeProse(words)}`,
        `* ${escapeProse(words)}`,
      ]) {
        const { body, problems } = parse(line);
        expect(problems).toEqual([]);
        expect(body).toMatchObject([{ modifiers: [], text: { parts: [{ text: words }] } }]);
      }
    }),
    { seed: 2, numRuns: 1500 },
  );
});

test("a no-break or a wide space parts a directive's arguments", () => {
  const { body, problems } = parseNode("== scene a\n@tint \u00a0dusk\n@tint\u3000night\u00a0\n");
  expect(problems).toEqual([]);
  expect(body.map(({ args }) => args.tint.text)).toEqual(["dusk", "night"]);
});
