import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scenewright } from "../e2e/command.ts";
import { makeFolder } from "../e2e/temporary-folder.ts";

const FILES = {
  "project.yaml": "format: 1\r\ntitle: T\r\nstart: quay\r\nstats:\r\n  trust: 0\r\n",
  "cast.yaml": "mara: { name: Mara }\n",
  "scenes/a.story": "\uFEFF== ending quay\r\nmara: I trust mara {{mara.trust}}.\r\n",
  "tables/combos.csv": "name;kind;of;Mara\r\n",
  "assets/cast/mara/calm.png": "picture",
};

const contentOf = (project) => Object.keys(FILES).map((file) => project.read(file));

test("renames keep line endings, and take a character's sprites and combos along", () => {
  const project = makeFolder(FILES);
  expect(scenewright("rename", project.folder, "variable", "mara.trust", "mara.faith").status).toBe(0);
  const { stdout } = scenewright("rename", project.folder, "character", "mara", "ines", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ uses: 4 });
  expect(project.read("scenes/a.story")).toBe(
    "\uFEFF== ending quay\r\nines: I trust mara {{ines.faith}}.\r\n",
  );
  expect(project.read("project.yaml")).not.toMatch(/[^\r]\n/);
  expect(project.read("tables/combos.csv")).toBe("name;kind;of;ines\r\n");
  expect([project.has("assets/cast/mara"), project.read("assets/cast/ines/calm.png")]).toEqual([
    false,
    "picture",
  ]);
});

test("a bad name, or a failure halfway, changes nothing", () => {
  const project = makeFolder(FILES);
  symlinkSync(makeFolder({}).folder, join(project.folder, "assets/cast/ines"), "junction");
  for (const [name, message] of [
    ["two words", "cannot be a name"],
    ["ines", "could not be moved"],
  ]) {
    const result = scenewright("rename", project.folder, "character", "mara", name);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(contentOf(project)).toEqual(Object.values(FILES));
    expect(project.has("strings.csv")).toBe(false);
  }
});
