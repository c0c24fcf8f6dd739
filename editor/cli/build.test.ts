import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { buildCommand } from "./build.ts";

test.each([
  ["game/.", "own folder"],
  ["game/assets", "among the project's assets"],
  ["game/assets/web", "among the project's assets"],
  ["game/Words", "among the project's Words"],
])("a build into %s is refused", async (out, cause) => {
  await expect(buildCommand("game", { target: "web", out })).rejects.toThrow(cause);
});

test("a link in the output folder leads a build nowhere else", async () => {
  const disk = makeFolder({
    "game/project.yaml": "format: 1\ntitle: T\nstart: a\n",
    "game/scenes/a.story": "== ending a\n",
    "game/build/old.txt": "",
    "letter.txt": "Dear",
  });
  const out = join(disk.folder, "game/build");
  symlinkSync("../../letter.txt", join(out, "map.svg"));
  await buildCommand(join(disk.folder, "game"), { target: "map", out });
  expect([disk.read("letter.txt"), disk.read("game/build/map.svg").slice(0, 4)]).toEqual(["Dear", "<svg"]);
});
