import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scenewright } from "./command.ts";
import { PAGES, codeOf } from "./manual.ts";
import { inRepository } from "./served-project.ts";
import { makeFolder } from "./temporary-folder.ts";

const [leastPlugin, directive] = codeOf("docs/plugins.md");

/** Each example as a file, with what its page takes for granted. */
const FILES = {
  "package.json": '{ "type": "module" }',
  "least.js": leastPlugin,
  "rumble.js": leastPlugin.replace(/ };/, () => `, directives: [${directive}] };`),
  // package.test.ts runs this one from an installed package, and player.spec.ts the next in an exported game.
  "embedding.ts": codeOf("docs/embedding.md")[0],
  "listener.js": codeOf("docs/language.md")[0],
  "events.d.ts": 'interface WindowEventMap { "scenewright:directive": CustomEvent }',
  "form.tsx": `import { FormPage, YamlForm, YamlGuard } from "#ui";
    const settingsSchema = { type: "object" };
    export const form = (${codeOf("docs/forms.md")[0]});`,
};

test("every example in JavaScript or TypeScript is among those that are tested", () => {
  const counts = PAGES.map((page) => [page, codeOf(page).length]).filter(([, count]) => count > 0);
  expect(Object.fromEntries(counts)).toEqual({
    "docs/embedding.md": 1,
    "docs/forms.md": 1,
    "docs/language.md": 1,
    "docs/plugins.md": 2,
  });
});

test("they fit the types of the built package, and of the editor's kit", { timeout: 60_000 }, () => {
  const compilerOptions = {
    checkJs: true,
    typeRoots: [inRepository("node_modules/@types"), inRepository("node_modules")],
    paths: {
      "#ui": [inRepository("editor/ui/index.ts")],
      "react/*": [inRepository("node_modules/@types/react/*")],
    },
  };
  // Declarations all over the editor and its plugins add to the kit's types.
  const include = ["*", inRepository("editor/**/*.ts"), inRepository("plugins/**/*.ts")];
  const config = { extends: inRepository("tsconfig.json"), include, compilerOptions };
  const { folder } = makeFolder({
    ...FILES,
    "tsconfig.json": JSON.stringify(config),
    "node_modules/.keep": "",
  });
  symlinkSync(inRepository("."), join(folder, "node_modules/scenewright"));
  const tsc = inRepository("node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

test("the plugins load, and the directive compiles its own example", () => {
  const disk = makeFolder({
    ...FILES,
    "game/project.yaml": "format: 1\ntitle: T\nstart: a\n",
    "game/scenes/a.story": `== ending a\n${/example: "(.*)"/.exec(directive)[1]}\n`,
  });
  const problemsWith = (plugin) => {
    const { stdout } = scenewright(
      "check",
      join(disk.folder, "game"),
      "--json",
      "--plugin",
      join(disk.folder, plugin),
    );
    return JSON.parse(stdout).diagnostics.map(({ message }) => message);
  };
  expect(problemsWith("least.js")).toEqual(['There is no direction called "@rumble".']);
  expect(problemsWith("rumble.js")).toEqual([]);
});
