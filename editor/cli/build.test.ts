import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { buildCommand } from "./build.ts";
import { importCommand } from "./import.ts";

test.each([
  ["game/.", "own folder"],
  ["game/assets", "among the project's assets"],
  ["game/assets/web", "among the project's assets"],
  ["game/Words", "among the project's Words"],
])("a build into %s is refused", async (out, cause) => {
  await expect(buildCommand("game", { target: "web", out })).rejects.toThrow(cause);
});

const GAME = {
  "game/project.yaml": "format: 1\ntitle: T\nstart: a\n",
  "game/scenes/a.story": "== ending a\n",
};

test("a link in the output folder leads a build nowhere else", async () => {
  const disk = makeFolder({ ...GAME, "letter.txt": "Dear" });
  const out = join(disk.folder, "game/build");
  disk.link("game/build/map.svg", "../../letter.txt");
  await buildCommand(join(disk.folder, "game"), { target: "map", out });
  expect([disk.read("letter.txt"), disk.read("game/build/map.svg").slice(0, 4)]).toEqual(["Dear", "<svg"]);
});

test.each([
  ["build", (folder, out) => buildCommand(join(folder, "game"), { target: "map", out })],
  ["import", (folder, out) => importCommand([join(folder, "a.twee")], { out })],
])("at a terminal, %s draws a bar that grows, and clears it", async (_, run) => {
  const { folder } = makeFolder({ ...GAME, "a.twee": ":: Start\nHello." });
  const drawn = [];
  const terminal = vi
    .spyOn(process, "stderr", "get")
    .mockReturnValue({ isTTY: true, write: (text) => drawn.push(text) });
  onTestFinished(() => terminal.mockRestore());
  await run(folder, join(folder, "out"));
  expect(drawn.pop()).toBe("\r\u001b[K");
  const lengths = drawn.map((bar) => bar.split("█").length);
  expect(new Set(lengths).size).toBeGreaterThan(3);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
});
