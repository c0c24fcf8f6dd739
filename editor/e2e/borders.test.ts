import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inRepository } from "./served-project.ts";

const FORBIDDEN = {
  "runtime/vm/a.ts": "#compiler",
  "runtime/game/b.ts": "../../editor/compiler/index.ts",
  "editor/compiler/c.ts": "node:fs",
  "editor/compiler/d.ts": "../../plugins/poetry/index.ts",
  "editor/importing/g.ts": "#workspace",
  "editor/compiler/h.ts": "#importing",
  "editor/ui/graph/e.ts": "yjs",
  "plugins/puzzle-a/f.ts": "../puzzle-b/index.ts",
};

test("the linter refuses each import across a border, and no other", () => {
  const folder = mkdtempSync(join(tmpdir(), "scenewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inRepository(".oxlintrc.json"), join(folder, ".oxlintrc.json"));
  for (const [path, source] of Object.entries({ ...FORBIDDEN, "editor/compiler/allowed.ts": "#language" })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `export { thing } from "${source}";\n`);
  }
  const linter = inRepository("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format", "json"], {
    cwd: folder,
    encoding: "utf8",
  });
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes("no-restricted-imports"));
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(Object.keys(FORBIDDEN)));
});
