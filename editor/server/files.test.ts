import { chmodSync, lstatSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolder } from "../e2e/temporary-folder.ts";
import { folderHistory } from "./history-folder.ts";
import { readFolder, writeTextFile } from "./index.ts";
import { writeStateFile } from "./state-folder.ts";

test.each([
  ["a\nb\n", "a\nnew\nb\n"],
  ["a\r\nb\r\n", "a\r\nnew\r\nb\r\n"],
  ["a\rb\r", "a\rnew\rb\r"],
  ["\uFEFFa\nb\n", "\uFEFFa\nnew\nb\n"],
  ["a\r\nb\n", "a\r\nnew\r\nb\n"],
])("%j is read as plain lines and written back in its own style", async (before, after) => {
  const disk = makeFolder({ "a.story": before });
  expect((await readFolder(disk.folder)).texts.get("a.story")).toBe("a\nb\n");
  writeTextFile(disk.folder, "a.story", "a\nnew\nb\n");
  expect(disk.read("a.story")).toBe(after);
});

test("a write keeps the file's permissions and the links to it, and leaves nothing behind", () => {
  const disk = makeFolder({ "a.story": "a" });
  const { folder } = disk;
  chmodSync(join(folder, "a.story"), 0o640);
  disk.link("link.story", "a.story");
  writeTextFile(folder, "link.story", "b");
  expect(statSync(join(folder, "a.story")).mode & 0o777).toBe(0o640);
  expect(lstatSync(join(folder, "link.story")).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder)).toEqual(["a.story", "link.story"]);
});

test("text that cannot be decoded is reported and never overwritten", async () => {
  const disk = makeFolder({ "a.story": Buffer.from("\uFEFFwords", "utf16le") });
  expect((await readFolder(disk.folder)).unreadable.get("a.story")).toMatch(/UTF-8/);
  expect(() => writeTextFile(disk.folder, "a.story", "")).toThrow(/a.story could not be written.*UTF-8/);
  expect(statSync(join(disk.folder, "a.story")).size).toBe(12);
});

test("a text that could not be read again is not written", () => {
  const disk = makeFolder({ "a.story": "Kept." });
  expect(() => writeTextFile(disk.folder, "a.story", "\n".repeat(1_000_001))).toThrow("1,000,000 lines");
  expect(disk.read("a.story")).toBe("Kept.");
});

test("hidden files, other programs' files and circular links are left out", async () => {
  const disk = makeFolder({
    "scenes/a.story": "",
    ".git/b.story": "",
    "node_modules/c.yaml": "",
    "d.docx": "",
  });
  disk.link("scenes/again", "../scenes");
  expect([...(await readFolder(disk.folder)).texts.keys()]).toEqual(["scenes/a.story"]);
  await expect(readFolder(join(disk.folder, "none"))).rejects.toThrow(/There is no folder called/);
});

test("a link in the state folder is not followed", async () => {
  const disk = makeFolder({ "elsewhere/letter.txt": "" });
  const root = join(disk.folder, "game");
  for (const name of ["trash", "history"]) disk.link(`game/.scenewright/${name}`, "../../elsewhere");
  expect(() => writeStateFile(root, "trash/assets/a.png", "")).toThrow("holds a link");
  await expect(folderHistory(root).list()).rejects.toThrow("holds a link");
  expect(readdirSync(join(disk.folder, "elsewhere"))).toEqual(["letter.txt"]);
});

test("links that multiply the paths are refused", async () => {
  const disk = makeFolder({});
  for (let level = 0; level < 12; level++) {
    for (const name of ["x", "y"]) disk.link(`${level}/${name}`, `../${level + 1}`);
  }
  await expect(readFolder(disk.folder)).rejects.toThrow("more than 1,000 paths");
});
