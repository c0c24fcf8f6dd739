import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Compiler, compileProject, exampleProject } from "#compiler";
import { parseScript, parseYaml } from "#language";
import { TOO_LARGE } from "#schemas";
import { expect, onTestFinished, test } from "vitest";
import { PLUGINS } from "../app/plugins.ts";
import { loadProject } from "./project.ts";

const SCRIPT = "scenes/main.story";
const START = "== ending start\n";

function diagnosticsOf(files) {
  return compileProject(exampleProject(files), PLUGINS).diagnostics;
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
])("too many %s give one `limit`, and the list ends", (_, files) => {
  const diagnostics = diagnosticsOf(files);
  expect(diagnostics.filter(({ code }) => code === "limit")).toHaveLength(1);
  expect(diagnostics.length).toBeLessThan(10_010);
});

test("a script that is cut short keeps its text and its line ids, and is read whole once it is mended", () => {
  const [broken, rest] = ["==\n".repeat(10_001), `${START}Kept.\n`];
  const nodes = parseScript(broken + rest);
  expect(nodes.at(-1)).toMatchObject({ line: 10_002, tree: { source: rest, body: [] } });
  expect(parseScript(rest, undefined, nodes)[0].tree.body).toHaveLength(1);

  const compiler = new Compiler([], { remembersIds: true });
  compiler.compile(exampleProject({ [SCRIPT]: `== scene first\nNew.\n${broken}${rest}` }));
  expect(compiler.recordIds()).toEqual([]);
});

test("a file of over a million lines is not read", async () => {
  const folder = mkdtempSync(join(tmpdir(), "scenewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const limitsAt = async (lines) => {
    writeFileSync(join(folder, "layout.csv"), "\n".repeat(lines));
    return (await loadProject(folder)).diagnostics.filter(({ code }) => code === "limit");
  };
  writeFileSync(join(folder, "project.yaml"), "format: 1\ntitle: T\nstart: a\n");
  expect(await limitsAt(1_000_000)).toEqual([]);
  expect(await limitsAt(1_000_001)).toMatchObject([{ file: "layout.csv" }]);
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
