import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PAGES, blocksOf, commandsIn, withExamples } from "./manual.ts";
import { ServedProject, inRepository } from "./served-project.ts";

const STORY = "my-game/scenes/chapter-1.story";
const TWEE = ":: StoryTitle\nRain\n\n:: Start\nIt rains.\n";

/** These run until they are stopped. The tests of the editor and of teams start them. */
const SERVERS = ["open", "serve"];

function run(disk, ...args) {
  const env = { ...process.env, NO_COLOR: "1" };
  const command = [inRepository("dist/cli/scenewright.js"), ...args];
  return spawnSync(process.execPath, command, { cwd: disk.folder, encoding: "utf8", env });
}

function copy(disk, folder) {
  cpSync(inRepository(folder), join(disk.folder, "my-game"), { recursive: true });
}

function starter(disk, [before, after] = ["", ""]) {
  copy(disk, "editor/app/templates/starter");
  disk.write(STORY, disk.read(STORY).replace(before, after));
}

/** The files that a page's commands find. Without an entry, "my-game" is a new project. */
const SCENES = {
  "docs/challenges.md": (disk) => copy(disk, "sample-project"),
  "docs/command-line.md": (disk) => {
    starter(disk, ["-> street", "-> stret"]);
    run(disk, "new", "my-story");
  },
  "docs/history.md": (disk) => {
    starter(disk);
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
        cwd: disk.folder,
      });
    git("init", "-q");
    git("add", ".");
    for (const message of ["One", "Two"]) git("commit", "-q", "--allow-empty", "-m", message);
    starter(disk, ["+= 2", "+= 1"]);
  },
  "docs/importing.md": (disk) => {
    disk.write("story.twee", TWEE);
    disk.write("my-twine-folder/story.twee", TWEE);
  },
  "docs/importing-renpy.md": (disk) =>
    disk.write("my-renpy-game/game/script.rpy", 'label start:\n    "It rains."\n'),
  "docs/importing-yarn.md": (disk) =>
    disk.write("Assets/Dialogue/rain.yarn", "title: Start\n---\nIt rains.\n===\n"),
  "docs/route-tests.md": (disk) => {
    starter(disk, ["  @set has_umbrella = true\n", ""]);
    disk.write(STORY, disk.read(STORY).replace("prepared. @if has_umbrella", "prepared."));
    for (const [file, text] of Object.entries(withExamples({}, "docs/route-tests.md")))
      disk.write(`my-game/${file}`, text);
  },
  "docs/routes.md": (disk) => {
    starter(disk);
    run(disk, "build", "my-game", "--target", "web", "--out", "releases/1.0");
    starter(disk, [/\* Talk about the weather\n.*\n/, ""]);
  },
  "docs/script.md": (disk) => copy(disk, "editor/e2e/fixtures/last-ferry/project"),
  "docs/words.md": (disk) => {
    copy(disk, "plugins/poetry/fixtures/five-words");
    run(disk, "words", "export", "my-game", "--out", "new-words.xlsx");
  },
};

for (const page of PAGES) {
  const examples = blocksOf(page)
    .flatMap(({ language, text }) => {
      const output = language === "console" ? text.slice(text.indexOf("\n") + 1) : undefined;
      return commandsIn(text).map((args) => ({ args, output }));
    })
    .filter(({ args }) => !SERVERS.includes(args[0]));
  if (examples.length === 0) continue;

  test(`the commands in ${page} run, and print what it shows`, () => {
    const disk = new ServedProject({});
    try {
      (SCENES[page] ?? starter)(disk);
      for (const { args, output } of examples) {
        const { status, stdout, stderr } = run(disk, ...args);
        const lines = (stdout + stderr).split("\n");
        // An example may leave lines out.
        const shown = output?.split("\n").filter(Boolean);
        if (shown)
          expect(
            lines.filter((line) => shown.includes(line)),
            lines.join("\n"),
          ).toEqual(shown);
        else expect(status, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
      }
    } finally {
      void disk.dispose();
    }
  });
}
