import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler, compileProject, exampleProject } from "#compiler";
import { DEFAULT_DIALECT, parseNodes, parseScript, parseYaml } from "#language";
import { TOO_LARGE, TOO_MUCH_TEXT } from "#schemas";
import { expect, test } from "vitest";
import { PLUGINS } from "../app/plugins.ts";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { hostFolder } from "../server/hosted-folder.ts";
import { loadProject } from "./project.ts";

const SCRIPT = "scenes/main.story";
const START = "== ending start\n";

function diagnosticsOf(files) {
  return compileProject(exampleProject(files), PLUGINS).diagnostics;
}

function copies(count, path, text) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [path.replace("#", index), text]));
}

test.each([
  ["broken lines in one scene", { [SCRIPT]: START + "@set = (\n".repeat(50_000) }],
  ["broken scenes", { [SCRIPT]: START + "==\n".repeat(50_000) }],
  ["unknown speakers", { [SCRIPT]: START + "bob: Hello.\n".repeat(20_000) }],
  ["scenes", { [SCRIPT]: START.repeat(100_001) }],
  ["lines in a scene", { [SCRIPT]: START + "Yes.\n".repeat(200_000) }],
  ["characters on a line", { [SCRIPT]: START + "[i]".repeat(400_000) }],
  ["words in a sheet", { "words/core.csv": `text\n${"rain\n".repeat(200_001)}` }],
  ["broken rows", { "layout.csv": `node,x,y\n${"start,left,1\n".repeat(20_000)}` }],
  ["columns", { "layout.csv": `node${",x".repeat(1000)}\n` }],
  ["filters", { [SCRIPT]: `${START}{{"a"${"|cap".repeat(101)}}}` }],
  ["lines in a text that was typed", { "notes.txt": "\n".repeat(1_000_001) }],
  ["lines in all scripts", copies(3, "scenes/#.story", "\n".repeat(700_000))],
  ["characters in all YAML files", copies(5, "puzzles/#.yaml", "#".repeat(900_000))],
  ["characters behind aliases", { "cast.yaml": `a: &a ${"x".repeat(10_000)}\nb: [${"*a,".repeat(600)}]` }],
])("too many %s give one `limit`, and the list ends", (_, files) => {
  const diagnostics = diagnosticsOf(files);
  expect(diagnostics.filter(({ code }) => code === "limit")).toHaveLength(1);
  expect(diagnostics.length).toBeLessThan(10_010);
});

test("a script that is cut short keeps its text and its line ids, and is read whole once it is mended", () => {
  const [broken, rest] = ["==\n".repeat(10_001), `${START}Kept.\n`];
  const nodes = parseScript(broken + rest);
  expect(nodes.at(-1)).toMatchObject({ line: 10_002, tree: { source: rest, body: [] } });
  expect(parseNodes([rest], DEFAULT_DIALECT, nodes)[0].tree.body).toHaveLength(1);

  const compiler = new Compiler([], { remembersIds: true });
  compiler.compile(exampleProject({ [SCRIPT]: `== scene first\nNew.\n${broken}${rest}` }));
  expect(compiler.recordIds()).toEqual([]);
});

test("a file of over a million lines is not read", async () => {
  const { folder } = makeFolder({});
  const limitsAt = async (lines) => {
    writeFileSync(join(folder, "layout.csv"), "\n".repeat(lines));
    return (await loadProject(folder)).diagnostics.filter(({ code }) => code === "limit");
  };
  writeFileSync(join(folder, "project.yaml"), "format: 1\ntitle: T\nstart: a\n");
  expect(await limitsAt(1_000_000)).toEqual([]);
  expect(await limitsAt(1_000_001)).toMatchObject([{ file: "layout.csv" }]);
});

test("a folder with too much text in all is refused before it is read", async () => {
  const { folder } = makeFolder(copies(5, "scenes/#.story", ""));
  for (const name of [0, 1, 2, 3, 4]) truncateSync(join(folder, `scenes/${name}.story`), 52 * 2 ** 20);
  expect((await loadProject(folder)).diagnostics).toMatchObject([{ code: "limit", message: TOO_MUCH_TEXT }]);
  await expect(hostFolder(folder, { name: "a" })).rejects.toThrow(TOO_MUCH_TEXT);
});

test("a script that is not read gives one error, and none for the jumps into it", () => {
  const files = exampleProject({ [SCRIPT]: "== scene start\n-> quay\n" });
  const unreadable = new Map([["scenes/quay.story", TOO_LARGE]]);
  expect(compileProject({ ...files, unreadable }).diagnostics).toMatchObject([{ code: "limit" }]);
});

// These took minutes when each space, or each key, was compared with all the others.
test("a long run of spaces is narration", () => {
  expect(diagnosticsOf({ [SCRIPT]: `${START}mara${" ".repeat(900_000)}waits` })).toEqual([]);
});

test("a repeated key is found among many, and one in other letter case is no repeat", () => {
  const keys = Array.from({ length: 20_000 }, (_, index) => `k${index}: 1\n`).join("");
  const above = `${keys}K7: 1\n`;
  expect(parseYaml(`${above}k7: 2\n`).problems).toMatchObject([{ code: "syntax", from: above.length }]);
});
