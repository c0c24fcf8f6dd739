import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepository } from "./served-project.ts";
import { makeFolder } from "./temporary-folder.ts";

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
  const project = makeFolder({ ".oxlintrc.json": readFileSync(inRepository(".oxlintrc.json")) });
  for (const [path, source] of Object.entries({ ...FORBIDDEN, "editor/compiler/allowed.ts": "#language" }))
    project.write(
      path,
      `export { thing } from "${source}";
`,
    );
  const linter = inRepository("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format", "json"], {
    cwd: project.folder,
    encoding: "utf8",
  });
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes("no-restricted-imports"));
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(Object.keys(FORBIDDEN)));
});
