import { spawnSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { Story } from "#vm";
import stagehand from "../app/templates/plugin/plugin.js";
import { scenewright } from "./command.ts";
import { inRepository } from "./served-project.ts";
import { makeFolder } from "./temporary-folder.ts";

const GAME = { "project.yaml": "format: 1\ntitle: T\nstart: a\n", "scenes/a.story": "== ending a\nHello.\n" };

/** A project with plugins' files in its folder, and the flags that name them. */
function withPlugins(plugins, files = {}) {
  const sources = Object.entries(plugins).map(([name, body]) => [
    `${name}.mjs`,
    `export default { name: "${name}", ${body} };`,
  ]);
  const disk = makeFolder({ ...GAME, ...files, ...Object.fromEntries(sources) });
  return { disk, flags: sources.flatMap(([file]) => ["--plugin", join(disk.folder, file)]) };
}

test("the plugin template passes its own tests, and its types fit the package's", () => {
  const command = inRepository("dist/cli/scenewright.js");
  const home = makeFolder({ "bin/scenewright": `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n` });
  chmodSync(join(home.folder, "bin/scenewright"), 0o755);
  const cwd = join(home.folder, "mine");
  expect(scenewright("new", cwd, "--template", "plugin").status).toBe(0);
  const env = { ...process.env, PATH: join(home.folder, "bin") + delimiter + process.env.PATH };
  const node = (...args) => spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  expect(node("--test")).toMatchObject({ status: 0, stdout: expect.stringContaining("pass 2") });

  home.write("node_modules/.keep", "");
  symlinkSync(inRepository("."), join(home.folder, "node_modules/scenewright"));
  const flags = "--noEmit --allowJs --skipLibCheck --noImplicitAny --target es2023 --module preserve".split(
    " ",
  );
  expect(node(inRepository("node_modules/typescript/bin/tsc"), ...flags, "plugin.js")).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("a plugin's directive reaches the game as a direction with its arguments", () => {
  const files = exampleProject({ "scenes/main.story": "== ending start\n@rumble HARD for 2\n" });
  const run = new Story(
    compileProject(files, [{ name: "x", directives: stagehand.directives }]).program,
  ).start({ seed: 1 });
  expect(run.next()).toMatchObject({
    type: "direction",
    name: "rumble",
    args: { strength: "hard", seconds: 2 },
  });
});

test("each failing plugin is reported by name, the command goes on, and none loads unless it is named", () => {
  const { disk, flags } = withPlugins({
    broken: "(((",
    misspelt: "checks: []",
    greedy: 'directives: [{ name: "set", label: "S", summary: "S", example: "@set", parameters: [] }]',
    thrower: 'createCheck: () => () => { throw new Error("Oops"); }',
    nonsense: "createCheck: () => () => [{ message: 5 }]",
    late: 'createCheck: () => async () => { throw new Error("Later"); }',
    assets: "checkAssets: async () => 7",
  });
  const { status, stdout } = scenewright("check", disk.folder, "--json", ...flags, "--plugin", "absent.mjs");
  const named = JSON.parse(stdout).diagnostics.map(({ message }) => /(\w+)(\.mjs)?" failed/.exec(message)[1]);
  expect([status, named.join(" ")]).toEqual([
    0,
    "broken misspelt greedy thrower nonsense late absent assets",
  ]);
  expect(scenewright("play", disk.folder, ...flags)).toMatchObject({
    stdout: expect.stringContaining("Hello."),
    stderr: expect.stringContaining('The plugin "thrower" failed in its check: Oops'),
  });
  expect(JSON.parse(scenewright("check", disk.folder, "--json").stdout).diagnostics).toEqual([]);
});

test("plugins add importers and puzzles, and a target cannot write outside its output", () => {
  const { disk, flags } = withPlugins(
    {
      poems: `importers: [{ label: "Poem", extensions: ["poem"], read: async ({ texts }) => ({ title: "P", start: "a",
        scenes: [{ name: "a", kind: "ending", chapter: "one", body: [{ kind: "line", text: [texts[0].text] }] }] }) }]`,
      coins: `puzzles: [{ id: "coin", label: "Coin", summary: "A toss.", schema: { type: "object" }, starter: {}, context() {},
        build: () => ({ config: {}, outcomes: [{ label: "Heads", sets: [{ variable: "poem.score", value: 9 }] }] }) }]`,
      stray:
        'targets: [{ id: "stray", label: "S", build: async () => ({ files: new Map([["../x", new Uint8Array()]]) }) }]',
    },
    {
      "rain.poem": "It rains.",
      "puzzles/toss.yaml": "type: coin\n",
      "scenes/a.story": "== ending a\n@puzzle toss\nGot {{poem.score}}.\n",
    },
  );
  expect(scenewright("play", disk.folder, "--choose", "1", ...flags).stdout).toContain("Got 9.");
  const built = scenewright(
    "build",
    disk.folder,
    "--target",
    "stray",
    "--out",
    join(disk.folder, "out"),
    ...flags,
  );
  expect([built.status, disk.has("x")]).toEqual([1, false]);
  expect(built.stderr).toContain('The plugin "stray" failed to build');
  scenewright("import", join(disk.folder, "rain.poem"), "--out", join(disk.folder, "new"), ...flags);
  expect(scenewright("play", join(disk.folder, "new")).stdout).toContain("It rains.");
});
