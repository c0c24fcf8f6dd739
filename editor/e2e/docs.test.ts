import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { Compiler, exampleProject } from "#compiler";
import { readFolder } from "#server";
import { PLUGINS } from "../app/plugins.ts";
import { addCommands } from "../cli/commands.ts";
import { PAGES, blocksOf, commandsIn, readPage, withExamples } from "./manual.ts";
import { inRepository } from "./served-project.ts";

/** Its examples are those that the diagnostics declare, and are tested with them. */
const WRITTEN = PAGES.filter((page) => page !== "docs/problems.md");

const textsOf = async (folder) => Object.fromEntries((await readFolder(inRepository(folder))).texts);
const starter = await textsOf("editor/app/templates/starter");
const sample = await textsOf("sample-project");
const world = await textsOf("editor/e2e/fixtures/manual");

/** The project that a page's examples speak of, where that is not `world`. */
const PROJECTS = {
  "docs/first-story.md": { ...starter, "scenes/chapter-1.story": "" },
  "docs/route-tests.md": starter,
  "docs/language.md": {
    "project.yaml": "",
    "cast.yaml": "",
    "scenes/shore.story": world["scenes/shore.story"],
  },
  "docs/long-game.md": { ...world, "challenges.yaml": "{}" },
  "docs/challenges.md": sample,
  "docs/puzzles.md": sample,
};

/** An excerpt is no whole game: it has no art, and no way in or out. */
const FORGIVEN = ["missing-asset", "unreachable-scene", "dead-end"];

describe.each(WRITTEN.filter((page) => Object.keys(withExamples({}, page)).length > 0))("%s", (page) => {
  test("has examples that compile", () => {
    const files = withExamples({ "scenes/main.story": "", ...(PROJECTS[page] ?? world) }, page);
    const { diagnostics } = new Compiler(PLUGINS).compile(exampleProject(files));
    const problems = diagnostics.filter(({ code }) => !FORGIVEN.includes(code));
    expect(problems.map(({ file, line, code, message }) => `${file}:${line} ${code} ${message}`)).toEqual([]);
  });
});

test("every example says what it is, so that none goes untested", () => {
  const unnamed = WRITTEN.flatMap((page) =>
    blocksOf(page)
      .filter(({ language, path }) => ["", "yaml", "csv", "psg"].includes(language) && !path)
      .map(({ text }) => `${page}: ${text}`),
  );
  expect(unnamed).toEqual([]);
});

test("every command and flag that a page names exists", () => {
  const program = new Command();
  addCommands(program);
  const { scripts } = JSON.parse(readPage("package.json"));
  const unknown = WRITTEN.flatMap((page) => {
    const text = readPage(page);
    const quoted = Array.from(text.matchAll(/`(scenewright [^`]+)`/g), ([, span]) =>
      span.replaceAll("\n", " "),
    );
    const wrong = commandsIn([text, ...quoted].join("\n")).filter((words) => {
      let command = program;
      for (const word of words) command = command.commands.find((inner) => inner.name() === word) ?? command;
      const flags = [...program.options, ...command.options].map(({ long }) => long);
      const written = words.flatMap((word) => /--[\w-]+/.exec(word)?.[0] ?? []);
      return command === program || written.some((flag) => flag !== "--help" && !flags.includes(flag));
    });
    const run = Array.from(text.matchAll(/npm run (\w+)/g), ([, script]) => script);
    return [...wrong.map((words) => words.join(" ")), ...run.filter((script) => !scripts[script])].map(
      (what) => `${page}: ${what}`,
    );
  });
  expect(unknown).toEqual([]);
});

describe("links", () => {
  const linksOf = (page) =>
    Array.from(readPage(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g), ([, path, heading]) => ({
      path: path ? join(dirname(page), path) : page,
      heading,
    }));
  const headingsOf = (page) =>
    Array.from(readPage(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );

  test("each leads to a file and a heading", () => {
    const isBroken = ({ path, heading }) =>
      !existsSync(inRepository(path)) || (heading !== undefined && !headingsOf(path).includes(heading));
    expect(
      PAGES.flatMap((page) =>
        linksOf(page)
          .filter(isBroken)
          .map((link) => ({ page, ...link })),
      ),
    ).toEqual([]);
  });

  test("the README leads to every page", () => {
    const linked = linksOf("README.md").map(({ path }) => path);
    expect(PAGES.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
  });
});
