import { describe, expect, test } from "vitest";
import { Compiler } from "#compiler";
import { parseNode } from "#language";
import { applyChanges } from "#schemas";
import { achievementsPlugin } from "../../achievements/index.ts";
import { msx2Target } from "../plugin.ts";
import { createProfileReader } from "../profile.ts";
import { projectOf } from "../testing/cartridge.ts";
import { measureText, rowBreaks } from "../text/measure.ts";
import { checkDeclarations } from "./declarations.ts";

const CAST = `mara: { name: Mara }
kit: { presentations: { feminine: { name: Kit }, nonbinary: { name: Christabel } } }`;
const VARIABLES = `variables:
  coins: { start: 3, min: 0, max: 99 }
  debt: { start: 0, min: -100, max: 9 }
  sky: { start: fog, one_of: [fog, thunder] }
  pet: { start: Bo, max_length: 9 }
`;

function filesWith(script, settings = VARIABLES) {
  return {
    "project.yaml": `format: 1\ntitle: T\nstart: a\n${settings}`,
    "cast.yaml": CAST,
    "scenes/a.story": `== ending a\n${script}\n`,
  };
}

const found = (files) => projectOf(files).diagnostics.filter(({ code }) => code !== "unreachable-scene");
const codes = (script, settings) => found(filesWith(script, settings)).map(({ code }) => code);

function fixed(files) {
  const changes = found(files).flatMap(({ fixes }) => fixes[0].changes);
  return Object.fromEntries(applyChanges(new Map(Object.entries(files)), changes));
}

test("a game that keeps a variable across playthroughs still fits the cartridge", () => {
  expect(codes("Hello.", "variables:\n  met: { start: false, keep: profile }\n")).toEqual([]);
});

test("the texts of a poem's result need no length from the writer", () => {
  const { files, program } = projectOf(filesWith("Hello."));
  const withPoem = { ...program, variables: [{ name: "poem.word", type: "text", start: "" }] };
  expect(checkDeclarations(files, withPoem, createProfileReader()(files, withPoem))).toEqual([]);
});

test("rewards that the cartridge does not pay get a warning", () => {
  const files = {
    ...filesWith("Hello.", `${VARIABLES}  proud: { start: false, keep: profile }\n`),
    "tables/achievements.csv": "id,title,when,reward\nrich,Rich,coins > 2,proud = true\n",
  };
  const { diagnostics } = projectOf(files, [msx2Target, achievementsPlugin]);
  expect(diagnostics).toMatchObject([{ code: "msx2-left-out", message: expect.stringContaining("rewards") }]);
});

describe("widths", () => {
  const row = "abcdefghijkl nopqrstuvwxyz";

  test("three full rows fit, and one more letter does not", () => {
    expect(codes(`${row} ${row} ${row}`)).toEqual([]);
    expect(codes(`${row} ${row} ${row}z`)).toEqual(["msx2-text-overflow"]);
    expect(codes(`${row} ${row} ${row}z`, "targets: { msx2: { paging: true } }")).toEqual([]);
  });

  test.each([
    ["{{coins}}", 2],
    ["{{debt}}", 4],
    ["{{coins * 20}}", 4],
    ["{{sky}}", 7],
    ['{{coins|plural one "just # coin" other "# coins"}}', "just 1 coin".length],
    ["{{pet|upper}}", 9],
    ["{{kit}}", 10],
    ["[i]e\u0301[/i]", 1],
    ["{{kit.pronoun.subject|verb walks}}", "they walk".length],
    ["{{if sky == fog}}very thick {{end}}{{sky}}", "very thick fog".length],
  ])("%s counts as %i cells, and no more", (value, cells) => {
    expect(codes(`* ${"x".repeat(24 - cells)}${value}`)).toEqual([]);
    expect(codes(`* ${"x".repeat(25 - cells)}${value}`)).toEqual(["msx2-text-overflow"]);
  });

  test("row breaks are found in the source, past escapes, markup and values", () => {
    const files = filesWith(
      "mara: [i]One[/i] \\{{two}} and {{pet}} make three, and then some more words follow.",
    );
    const { program, files: compiled } = projectOf(files);
    const source = files["scenes/a.story"];
    const measure = measureText(
      program.nodes[0].code[0].text,
      createProfileReader()(compiled, program).declared,
    );
    const breaks = rowBreaks(measure, parseNode(source).body[0].text, source);
    expect(breaks.map((offset) => source.slice(offset, offset + 4))).toEqual(["make", "more"]);
  });
});

describe("quick fixes", () => {
  test("a split keeps the speaker, the indent, the markup and the condition", () => {
    const line =
      "mara: [i]The ferry left an hour ago. The next one, if it ever comes, takes {{coins}} days to cross.[/i] Sit. @if coins > 1";
    expect(fixed(filesWith(`* Ask\n\t${line}`))["scenes/a.story"]).toBe(
      [
        "== ending a",
        "* Ask",
        "\tmara: [i]The ferry left an hour ago.[/i] @if coins > 1",
        "\tmara: [i]The next one, if it ever comes, takes {{coins}} days to cross.[/i] Sit. @if coins > 1\n",
      ].join("\n"),
    );
  });

  test("split narration stays narration, and loses no word", () => {
    const text = `${"It rained on and on. ".repeat(3)}Note: ${"the quay was empty and ".repeat(9)}* so it ends.`;
    const { program, diagnostics } = projectOf(fixed(filesWith(text)));
    expect(diagnostics).toEqual([]);
    expect(program.nodes[0].code.map((op) => op.text).join(" ")).toBe(text);
  });

  test("open ranges and texts get bounds, and keep their comments", () => {
    const files = filesWith(
      "Hi.",
      "variables:\n  a: 5 # five\n  b: { start: 1, min: 0 }\n  c: Ash\nstats:\n  trust: 0\n",
    );
    expect(found(files).map(({ code, line }) => `${code} ${line}`)).toEqual(
      [5, 6, 7, 9].map((line) => `msx2-range ${line}`),
    );
    expect(found(fixed(files))).toEqual([]);
    expect(fixed(files)["project.yaml"]).toMatch(/# five\n.*min: 0, max: 32767/);
  });
});

test.each([
  ["Ōta’s café — “Łódź”… €5", []],
  ["ゆうぐれ", ["msx2-glyph"]],
  ['@set pet = "猫"', ["msx2-glyph"]],
  ["{{visits(a) * 20000 / 7}}", ["msx2-range"]],
  ['{{random(1, 3)|plural one "a" other "#"}}', ["msx2-unsupported"]],
  ["{{coins * 30000 / 7}}", []],
  ["@call b\n== scene b\n@pool p\n@once\n@draw p\n@return", []],
  ["@call b\n== scene b\n@pool p\n@when coins > 5\n@draw p\n@return", ["msx2-call-depth"]],
  ["@offer p\n== scene b\n@pool p\n@title A title that is too long for it\n@return", ["msx2-text-overflow"]],
])("%j gives %j", (script, expected) => {
  expect(codes(script)).toEqual(expected);
});

test("the strict profile can be held to some pools", () => {
  const settings = (strict) =>
    `variables:\n  day: { min: 0, max: 9 }\n  met: false\nstats:\n  affinity: { min: 0, max: 9 }\ntargets: { msx2: { strict: ${strict} } }`;
  const script =
    "@set day += 1\n@draw beats\n== scene b\n@pool beats\n@when day >= 2 and mara.affinity >= 1\n@set mara.affinity += 1\n@set met = true\n@return";
  expect(codes(script, settings("[beats]"))).toEqual([]);
  expect(codes(script, settings("true"))).toEqual(["msx2-strict"]);
  expect(codes(script.replace("day >=", "day <"), settings("[beats]"))).toEqual(["msx2-strict"]);
});

test("mistakes in the settings and the palette table are placed", () => {
  const files = {
    ...filesWith("Hi.", `${VARIABLES}targets:\n  MSX2:\n    rom_size: 100\n    save_label: "{{coinz}}"\n`),
    "tables/msx2-palettes.csv": "Palettes\n\nName;Sky;4;hour\nbase;;#fff;\nwet;hail;89;",
  };
  expect(found(files).map(({ file, line, column }) => `${file}:${line}:${column}`)).toEqual([
    "project.yaml:11:15",
    "project.yaml:12:5",
    "tables/msx2-palettes.csv:3:12",
    "tables/msx2-palettes.csv:5:5",
    "tables/msx2-palettes.csv:5:10",
  ]);
});

test("after each edit, checking again gives what checking afresh does", () => {
  const compiler = new Compiler([msx2Target]);
  const long = `== scene b\n${"word ".repeat(30)}\n@end`;
  const scripts = [
    `-> b\n${long}`,
    `Hi.\n-> b\n${long}`,
    `Hi.\n-> b\n${long.replace("\nword", "\n\nword")}`,
    `-> b\n${long.replace("\nword", "\nmara:  word")}`,
  ];
  for (const script of scripts) {
    const { files, diagnostics } = projectOf(filesWith(script));
    expect(diagnostics.map(({ code }) => code)).toContain("msx2-text-overflow");
    expect(compiler.compile(files, ["msx2"]).diagnostics).toEqual(diagnostics);
  }
  expect(compiler.compile(projectOf(filesWith(scripts[0])).files).diagnostics).toEqual([]);
});
