import fc from "fast-check";
import { expect, test } from "vitest";
import { Compiler, compileProject, exampleProject } from "./index.ts";

const HEAD = "format: 1\ntitle: T\nstart: start\n";

function visible({ program, nodes, chapters, diagnostics, stats }) {
  return { program, nodes: [...nodes], chapters, diagnostics, stats };
}

test("after any edits, compiling again gives what compiling afresh does", () => {
  const lines = fc.constantFrom(
    "== scene start",
    "== ending b",
    "== date c",
    "-> b",
    "-> start",
    "-> ending",
    "* A @once",
    "  mara: Hi {{coins}}",
    "@if paid",
    "@offer dates",
    "@when paid",
    "",
    "{{",
    "@set coins += 1",
  );
  const script = fc.array(lines, { maxLength: 14, size: "max" }).map((chosen) => chosen.join("\n"));
  const files = {
    "scenes/main.story": script,
    "scenes/b.story": script,
    "project.yaml": fc.constantFrom(`${HEAD}variables: { coins: 3, paid: false }`, HEAD, "["),
    "cast.yaml": fc.constantFrom("mara:", ""),
  };
  fc.assert(
    fc.property(fc.array(fc.record(files, { requiredKeys: [] }), { maxLength: 6 }), (edits) => {
      const compiler = new Compiler();
      const texts = {};
      for (const edit of edits) {
        const project = exampleProject(Object.assign(texts, edit));
        expect(visible(compiler.compile(project))).toEqual(visible(compileProject(project)));
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

/** Each is a scene of its own, so that none is compiled again for another's sake. */
const USES = [
  "{{coins}}",
  "Rich. @if coins > 5",
  "Warm. @if mara.trust >= warm",
  "Wet. @if weather == rain",
  "{{rain}}",
  "@set coins += 1",
  '{{coins|plural one "a" other "b"}}',
  "mara (calm): Hello.",
  "ines: Hello.",
  "ines:Hello.",
  "@with mara\n{{char}} turns, and she waves.",
  "Marek waves.",
  "{{mara.name}}",
  "@hide all",
  "* Wink @bold",
];
const SCENES = USES.map((use, index) => `== scene s${index}\n${use}\n`).join("");

test("after any change of the settings, compiling again gives what compiling afresh does", () => {
  const some = (...groups) =>
    fc.tuple(...groups.map((lines) => fc.constantFrom("", ...lines))).map((lines) => lines.join("\n"));
  const project = some(
    ["variables:"],
    ["  coins: 3", "  coins: 4", "  coins: { max: 4 }", "  coins: Ash"],
    ["  weather: { one_of: [clear, rain] }", "  weather: { one_of: [clear] }"],
    ["  rain: 1", "  warm: 2"],
    ["stats: { trust: { levels: { warm: 5 } } }", "stats: { trust: { levels: { warm: 6 } } }"],
    ["language: fr", "option_kinds: { bold: {} }", "["],
  );
  const cast = some(
    [
      "mara: { name: Mara }",
      "mara: { name: Mara, color: '#123456', about: A pilot }",
      "mara: { name: Maria, expressions: [wary] }",
      "mara: { name_from: coins }",
      "mara: { player: true }",
      "mara: { presentations: { feminine: {}, masculine: { name: Marek } } }",
    ],
    ["ines:", "all:", "rain:"],
  );
  const edit = fc.record(
    { "project.yaml": project.map((text) => HEAD + text), "cast.yaml": cast },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 8, maxLength: 8 }), (edits) => {
      const compiler = new Compiler();
      const texts = { "scenes/b.story": SCENES };
      for (const changed of edits) {
        const files = exampleProject(Object.assign(texts, changed));
        expect(visible(compiler.compile(files))).toEqual(visible(compileProject(files)));
      }
    }),
    { seed: 5, numRuns: 60 },
  );
});

test("a change of the settings redoes only the scenes that use what changed", () => {
  const compiler = new Compiler();
  const compile = (variables, mara) =>
    compiler.compile(
      exampleProject({
        "project.yaml": `${HEAD}variables: ${variables}`,
        "cast.yaml": `mara: ${mara}`,
        "scenes/main.story": "== scene start\nmara: Hello.\n-> b\n== ending b\n{{coins}}",
      }),
    ).program.nodes;
  let earlier = compile("{ coins: 1 }", "{}");
  const redone = (variables, mara) => {
    const before = earlier;
    earlier = compile(variables, mara);
    return earlier.filter((node) => !before.includes(node)).map(({ id }) => id);
  };
  expect(redone("{ coins: 2, added: 0 }", "{ about: A pilot }")).toEqual([]);
  expect(redone("{ coins: { max: 5 } }", "{}")).toEqual(["b"]);
  expect(redone("{ coins: { max: 5 } }", "{ name: Mara }")).toEqual(["start"]);
});
