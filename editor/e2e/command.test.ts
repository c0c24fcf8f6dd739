import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler as InkCompiler } from "inkjs/full";
import { expect, test } from "vitest";
import { dice, generateStory } from "../bench/generated-story.ts";
import { asInk, asProject } from "../bench/story-formats.ts";
import { scenewright } from "./command.ts";
import { exportGame } from "./exported-game.ts";
import { inRepository } from "./served-project.ts";
import { makeFolder } from "./temporary-folder.ts";

const FERRY = inRepository("editor/e2e/fixtures/last-ferry");
const PROJECT = "format: 1\ntitle: T\nstart: a\n";

const folderWith = (files) => makeFolder(files).folder;

const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each(readdirSync(`${FERRY}/transcripts`))("The Last Ferry plays %s exactly", (name) => {
  const choices = name.match(/\d/g).join(",");
  const { status, stdout } = scenewright("play", `${FERRY}/project`, "--json", "--choose", choices);
  expect([status, stdout]).toEqual([0, readFileSync(`${FERRY}/transcripts/${name}`, "utf8")]);
});

test("an empty path is refused, and a file's fault is put in words", () => {
  const folder = folderWith({ "a.txt": "" });
  expect(scenewright("check", "")).toMatchObject({ status: 1, stderr: expect.stringContaining("is empty") });
  expect(scenewright("new", join(folder, "a.txt/b")).stderr).toContain("b: A part of its path is a file.");
});

test.each([1, 2, 3])("generated story %i plays line for line as inkjs plays its twin", (seed) => {
  const story = generateStory(150, seed);
  const ink = new InkCompiler(asInk(story)).Compile();
  const roll = dice(seed);
  const expected = [];
  const choices = [];
  for (;;) {
    while (ink.canContinue) expected.push(ink.Continue().trim());
    if (ink.currentChoices.length === 0) break;
    expected.push(ink.currentChoices.map(({ text }) => text));
    choices.push(roll(1, ink.currentChoices.length));
    ink.ChooseChoiceIndex(choices.at(-1) - 1);
  }
  const events = jsonLines(
    scenewright("play", folderWith(asProject(story)), "--json", "--choose", choices.join(",")).stdout,
  );
  const played = events
    .slice(0, -2)
    .map(({ options, speaker, text }) => options ?? (speaker ? `${speaker}: ${text}` : text));
  expect(choices.length).toBeGreaterThan(20);
  expect(played).toEqual(expected);
  expect(events.slice(-2).map(({ type }) => type)).toEqual(["ending", "end"]);
});

test("check shows the place, the line and the fix, and gives the same as JSON", () => {
  const folder = folderWith({
    "project.yaml": PROJECT,
    "scenes/a.story": "\ufeff== scene a\r\n-> dekc\r\n== ending deck\r\n",
  });
  const { status, stdout } = scenewright("check", folder);
  expect(status).toBe(1);
  expect(stdout).toContain(
    'scenes/a.story:2:4 error unknown-scene: No scene is called "dekc".\n  2 | -> dekc\n    |    ^^^^\n  fix: Change it to "deck"',
  );
  expect(JSON.parse(scenewright("check", folder, "--json").stdout)).toMatchObject({
    diagnostics: [
      { code: "unknown-scene", severity: "error", file: "scenes/a.story", line: 2, column: 4 },
      { code: "unreachable-scene" },
    ],
    stats: { scenes: 2, lines: 0, words: 0 },
  });
});

test("a story that stops in play says where, after the lines before it", () => {
  const folder = folderWith({
    "project.yaml": PROJECT,
    "scenes/a.story": "\n== ending a\nBefore\n{{1 / (visits(a) - 1)}}\n",
  });
  const { status, stdout, stderr } = scenewright("play", folder);
  expect([status, stdout]).toEqual([1, "Before\n"]);
  expect(stderr).toContain("scenes/a.story:4:1 error divide-by-zero");
});

test("a story's text cannot send commands to the terminal", () => {
  const folder = folderWith({
    "project.yaml": PROJECT,
    "scenes/a.story": "== ending a\nHi \u001b]0;title\u0007\n",
  });
  expect(scenewright("play", folder).stdout).toContain("Hi \ufffd]0;title\ufffd");
});

test.each([
  [["dance"], 2, "unknown command"],
  [["check", `${FERRY}/project`, "--fast"], 2, "unknown option"],
  [["check", `${FERRY}/nowhere`], 1, "nowhere"],
  [["check", `${FERRY}/project`, "--target", "c64"], 1, 'no target called "c64"'],
  [["play", `${FERRY}/transcripts`], 1, "no project.yaml"],
  [
    ["play", `${FERRY}/project`, "--choose", "1,7"],
    1,
    "Number 2 of --choose is 7, but that choice has 2 options",
  ],
  [["play", `${FERRY}/project`, "--seed", "x"], 1, "--seed takes a whole number"],
  [["new", `${FERRY}/project`], 1, "not empty"],
])("%j ends with status %i and no stack trace", (args, expected, words) => {
  const { status, stderr } = scenewright(...args);
  expect(status).toBe(expected);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a new project has no problems and builds; with an error or a newer format it does not", () => {
  const parent = folderWith({});
  const folder = join(parent, "my game");
  expect(scenewright("new", folder).status).toBe(0);
  expect(scenewright("check", folder).stdout).toContain("No problems");
  expect(scenewright("build", folder, "--target", "web", "--out", join(parent, "good")).status).toBe(0);
  expect(existsSync(join(parent, "good/index.html"))).toBe(true);

  writeFileSync(join(folder, "project.yaml"), "format: 7\n");
  const refused = scenewright("build", folder, "--target", "web", "--out", join(parent, "bad"));
  expect([refused.status, existsSync(join(parent, "bad"))]).toEqual([1, false]);
  expect(refused.stderr).toContain("format-too-new");
});

test("a web export over an earlier one takes away the art that the game no longer uses, and no other file", () => {
  const disk = makeFolder({
    "game/project.yaml": PROJECT,
    "game/scenes/a.story": "== ending a\n@picture kiss\n@picture twist\n@music waltz\nHello.\n",
    "game/assets/pictures/kiss.svg": "<svg/>",
    "game/assets/pictures/sequel/twist.svg": "<svg/>",
    "game/assets/music/waltz.psg": "c4",
    "site/assets/banner.svg": "<svg/>",
    "site/assets/music/waltz.psg": "c4",
  });
  const build = () => exportGame(join(disk.folder, "game"), join(disk.folder, "site"));
  const lasting = ["banner.svg", "music/waltz.psg", "pictures/kiss.svg"];
  const present = () => [...lasting, "pictures/sequel"].filter((path) => disk.has(`site/assets/${path}`));
  build();
  expect(present()).toEqual([...lasting, "pictures/sequel"]);
  disk.write("game/scenes/a.story", "== ending a\n@picture kiss\nHello.\n");
  // Even a build that fails halfway leaves the art that is still used.
  disk.remove("site/player.js");
  disk.write("site/player.js/in-the-way.txt", "");
  expect(build).toThrow("player.js cannot be written");
  expect(present()).toEqual(lasting);
});

test("play waits for a pipe, and does not keep in memory what it has printed", () => {
  const disk = makeFolder({
    "project.yaml": "format: 1\ntitle: T\nstart: a\n",
    "scenes/a.story": `== scene a\n${"Long words. ".repeat(800)}\n-> a @if visits(a) < 15000\n@end\n`,
  });
  const play = ["--max-old-space-size=64", inRepository("dist/cli/scenewright.js"), "play", disk.folder];
  const { stdout, stderr } = spawnSync("sh", ["-c", '"$@" | wc -c', "sh", process.execPath, ...play]);
  expect(String(stderr)).toBe("");
  expect(Number(stdout)).toBeGreaterThan(15_000 * 9000);
});
