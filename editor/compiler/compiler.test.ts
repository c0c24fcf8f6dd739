import { describe, expect, test } from "vitest";
import { applyChanges } from "#schemas";
import { Compiler, compileProject, countWords, exampleProject } from "./index.ts";

const HEAD = "format: 1\ntitle: T\nstart: start\n";
const PROJECT = `${HEAD}variables:
  coins: { start: 3, min: 0, max: 9 }
  rate: { start: 0.5, decimal: true }
  paid: false
  weather: { one_of: [clear, rain] }
  name: Ash
stats:
  trust: { max: 10, levels: { cold: 0, warm: 5 } }
`;

const check = (files) => compileProject(exampleProject({ "project.yaml": PROJECT, ...files })).diagnostics;
const checkScript = (text) => check({ "scenes/main.story": text });
const places = (diagnostics) => diagnostics.map(({ code, line, column }) => `${code} ${line}:${column}`);

test.each([
  ["@set coins = true", "type-mismatch 2:14"],
  ["@set coins = rate", "type-mismatch 2:14"],
  ["@set paid += 1", "type-mismatch 2:11"],
  ["@set weather = snow", "type-mismatch 2:16"],
  ['@set weather = "snow"', "type-mismatch 2:16"],
  ["@set weather = name", "type-mismatch 2:16"],
  ["@set name = 3", "type-mismatch 2:13"],
  ["@set mara.name = name", "type-mismatch 2:6"],
  ["@ask coins", "type-mismatch 2:6"],
  ["A @if coins == name", "type-mismatch 2:7"],
  ["A @if not coins", "type-mismatch 2:11"],
  ["A @if 1 < coins < 3", "type-mismatch 2:7"],
  ["A {{coins + paid}}", "type-mismatch 2:13"],
  ["A @if wether == rain", "unknown-variable 2:7"],
  ["A {{mara.trst}}", "unknown-variable 2:10"],
  ["A {{marra.trust}}", "unknown-variable 2:5"],
  ["A {{char}}", "unknown-variable 2:5"],
  ["A {{constructor}}", "unknown-variable 2:5"],
  ["A {{visits(nowhere)}}", "unknown-scene 2:12"],
  ["A {{coins|loud}}", "syntax 2:11"],
  ["A {{random(1)}}", "syntax 2:5"],
  ["Note: the door is locked.", "unknown-speaker 2:1"],
  ["@show nobody", "unknown-speaker 2:7"],
  ["A @if 10 < coins", "out-of-range 2:7"],
])("%s is %s", (line, expected) => {
  expect(places(checkScript(`== ending start\n${line}\n`))).toEqual([expected]);
});

describe("YAML", () => {
  test.each([
    [`${HEAD}variables:\n  a: { start: 12, max: 9 }`, "schema 5:15", "between"],
    [`${HEAD}variables:\n  a: { min: low }`, "schema 5:13", '"min" must be a number.'],
    [`${HEAD}variables:\n  a: { start: 0.5 }`, "schema 5:15", "decimal: true"],
    [`${HEAD}variables:\n  a: [1]`, "schema 5:6", "must be"],
    [`${HEAD}variables:\n  a: { start: c, one_of: [a, b] }`, "schema 5:15", "a or b"],
    [`${HEAD}variables:\n  2nd: 1`, "schema 5:3", "a name"],
    [`${HEAD}variables:\n  min: 1`, "schema 5:3", "word of the language"],
    [`${HEAD}variables:\n  a: 1\n  A: 2`, "schema 6:3", "same name"],
    [`${HEAD}varables:`, "schema 4:1", 'no setting called "varables"'],
    ["format: 1\nstart: start", "schema 1:1", '"title" is missing'],
    ["format: 1\ntitle: T\nstart: strat", "unknown-scene 3:8", "strat"],
    ["format: 1\ntitle: A: B\nstart: start", "syntax 2:8", "quotes"],
    [`${HEAD}variables:\n\ta: 1`, "syntax 5:1", "tabs"],
    [`${HEAD}tags: ${"[".repeat(5000)}`, "limit 4:7", "nest"],
    ["format: 2\nnovelty: [", "format-too-new 1:9", "format 2"],
  ])("%j is %s", (text, place, words) => {
    const diagnostics = check({ "project.yaml": text });
    expect(places(diagnostics)).toEqual([place]);
    expect(diagnostics[0].message).toContain(words);
  });

  test("aliases that multiply are refused", () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `k${level + 1}: &k${level + 1} [*k${level}, *k${level}, *k${level}]`,
    );
    expect(check({ "cast.yaml": `k0: &k0 [a]\n${levels.join("\n")}` }).map(({ code }) => code)).toEqual([
      "limit",
    ]);
  });

  test("a colour without quotes, which YAML takes for a comment, is explained", () => {
    expect(check({ "cast.yaml": "mara:\n  color: #d98e73\n" })).toMatchObject([
      { line: 2, message: expect.stringContaining("in quotes") },
    ]);
  });

  test("empty groups and other letter case are accepted", () => {
    expect(
      check({
        "project.yaml": "Format: 1\nTitle: 1984\nSTART: Start\nvariables:\ntags:\n",
        "cast.yaml": "mara:\n",
      }),
    ).toEqual([]);
  });

  test("a broken file does not make every name in it a problem", () => {
    expect(check({ "cast.yaml": "[", "scenes/main.story": "== ending start\nmara: Hello.\n" })).toMatchObject(
      [{ file: "cast.yaml" }],
    );
  });

  test.each([PROJECT, HEAD.trimEnd(), `${HEAD}variables: # later`])(
    "the fixes that declare a name leave %j valid",
    (project) => {
      let files = exampleProject({
        "project.yaml": project,
        "scenes/main.story": "== ending start\nodile: Hello. @if is_here\n",
      });
      for (let round = 0; round < 2; round++) {
        const fix = compileProject(files).diagnostics[0].fixes.find(({ title }) => title.startsWith("Add"));
        files = { ...files, texts: applyChanges(files.texts, fix.changes) };
      }
      expect(compileProject(files).diagnostics).toEqual([]);
    },
  );
});

test.each([
  ["== scene start\n@call b\n@end\n== scene b\nText", []],
  ["== scene start\n@call b\n== scene b\n@end", []],
  ["== scene start\n@call b\n-> b\n== scene b\nText", ["dead-end 4:10"]],
  ["== scene start\n* A\n  @end\n* B", ["dead-end 1:10"]],
  ["== scene start\n@if paid\n  @end\n@else\n  @end", []],
  ["== scene start\n-> b\n== scene b\n-> c\n== scene c\n@call d\n-> b\n== scene d", ["endless-loop 7:1"]],
  ["== scene start\n-> b @if paid\n-> start\n== ending b", []],
  ["== scene start\n* Again\n-> start", []],
  ["== scene start\n-> ending\n== ending a\n== ending b", ["unreachable-scene 4:11"]],
  ["== scene start\n@end\n== date b", ["unreachable-scene 3:9"]],
  ["== scene start\n-> CAFE\u0301\n== ending café", []],
  ["Stray\n== ending start", ["syntax 1:1"]],
  ["== ending start\n== scene ending", ["syntax 2:10"]],
])("the flow of %j gives %j", (text, expected) => {
  expect(places(checkScript(text))).toEqual(expected);
});

test("a pool's table is checked cell by cell", () => {
  const diagnostics = check({
    "scenes/main.story": "== ending start\n@draw birds\n== scene gull\n@pool birds\n",
    "tables/birds.csv": "node,weight,coins\ngul,1,\ngull,-1,\n",
  });
  expect(places(diagnostics)).toEqual(["type-mismatch 1:13", "schema 2:1", "schema 3:6"]);
});

test("words are counted without markup, code or punctuation", () => {
  const text = "== ending start\n// A note\nmara: It's [i]very[/i] late, {{name}} — go.\n* Go now @if paid\n";
  const { stats } = compileProject(exampleProject({ "project.yaml": PROJECT, "scenes/main.story": text }));
  expect(stats).toEqual({ scenes: 1, lines: 1, words: 7 });
  expect(countWords("今日は雨です")).toBeGreaterThan(2);
});

test("an ending or a date that nothing leads to is told why", () => {
  const script = "== scene start\n-> ending\n== ending calm\n== ending storm\n== date picnic\n@end\n";
  const { diagnostics } = compileProject(exampleProject({ "scenes/main.story": script }));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    expect.stringContaining('"storm": "calm" has no requirement either'),
    expect.stringContaining('"picnic": it waits in the pool "dates"'),
  ]);
});

test("only the edited node is compiled again", () => {
  const compiler = new Compiler();
  const compile = (word) =>
    compiler.compile(
      exampleProject({ "scenes/main.story": `== scene start\n${word}\n-> b\n== ending b\nText\n` }),
    );
  const before = compile("One");
  const after = compile("Two\nThree");
  expect(after.program.nodes.map((node, index) => node === before.program.nodes[index])).toEqual([
    false,
    true,
  ]);
  expect(after.placeOf("b", 1)).toMatchObject({ line: 6, column: 1 });
});

test.each(["→ quay", "–> quay", "-->quay @if paid"])("%j can be made the jump that was meant", (line) => {
  const script = `== scene start\n${line}\n@end\n== ending quay\n`;
  const { fixes } = checkScript(script).find(({ code }) => code === "looks-like-jump");
  const mended = applyChanges(new Map([["scenes/main.story", script]]), fixes[0].changes);
  expect(checkScript(mended.get("scenes/main.story"))).toEqual([]);
});

test("an arrow before a sentence is narration", () => {
  expect(checkScript("== ending start\n→ To the trains\n")).toEqual([]);
});

test.each([
  ["＠set coins = 1", "@set coins = 1"],
  ["＠ｓｅｔ coins = 1", "@set coins = 1"],
  ["@set coins = １", "@set coins = 1"],
  ["－＞　quay", "-> quay"],
  ["ー＞ quay", "-> quay"],
  ["＝＝　scene　dock", "== scene dock"],
  ["＊　はい！", "* はい！"],
  ["*　はい", "* はい"],
  ["* はい\n　　-> quay", "* はい\n  -> quay"],
  ["* はい\n　　mara：本当？", "* はい\n  mara: 本当？"],
  ["* はい！　＠once", "* はい！ @once"],
  ["mara: 本当？　@if paid", "mara: 本当？ @if paid"],
  ["mara: 本当？ @if coins ＞ 1", "mara: 本当？ @if coins > 1"],
  ["残り｛｛coins｝｝枚！", "残り{{coins}}枚！"],
  ["／／ あとで直す", "// あとで直す"],
  ["*\u00A0Oui\u00A0!", "* Oui\u00A0!"],
  ["Bonjour\u00A0@if paid", "Bonjour @if paid"],
  ["Bonjour @if\u00A0paid", "Bonjour @if paid"],
  ["->　quay @if paid", "-> quay @if paid"],
  ["-> quay\u00A0@if paid", "-> quay @if paid"],
])("%j, typed with full-width signs or odd spaces, is reported and can be mended", (typed, meant) => {
  const scriptWith = (lines) => `== scene start\n${lines}\n-> quay\n== ending quay\n`;
  const found = checkScript(scriptWith(typed));
  expect(found).toHaveLength(1);
  const mended = applyChanges(new Map([["scenes/main.story", scriptWith(typed)]]), found[0].fixes[0].changes);
  expect(mended.get("scenes/main.story")).toBe(scriptWith(meant));
});

test.each(["==　ending quay", "== ending\u00A0quay", "== ending quay　"])(
  "%j names its odd space",
  (head) => {
    const script = `== ending start\n${head}\n`;
    const [found] = checkScript(script);
    expect(found.message).toContain("full-width or no-break space");
    const mended = applyChanges(new Map([["scenes/main.story", script]]), found.fixes[0].changes);
    expect(checkScript(mended.get("scenes/main.story")).filter((one) => one.code === "syntax")).toEqual([]);
  },
);

test.each(["＊　注", "はい　＠once", "　　-> start", "｛｛coins｝｝"])("%j can be kept as text", (line) => {
  const script = `== ending start\n${line}\n`;
  const kept = applyChanges(
    new Map([["scenes/main.story", script]]),
    checkScript(script)[0].fixes[1].changes,
  );
  expect(checkScript(kept.get("scenes/main.story"))).toEqual([]);
});

test.each([
  "　雨だ！　傘は？",
  "＊　＊　＊",
  "＊＊＊",
  "＠mara さんへ",
  "mara: （笑）／／",
  "* え？ @once",
  '{{name == "＠！"}}だ！',
  "«\u00A0Vraiment\u00A0?\u00A0»",
  "*\u00A0*\u00A0*",
])("%j is ordinary prose", (line) => {
  expect(checkScript(`== ending start\n${line}\n`)).toEqual([]);
});
