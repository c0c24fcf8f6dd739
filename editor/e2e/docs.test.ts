import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { compileProject, exampleProject } from "#compiler";
import { inRepository } from "./served-project.ts";

const read = (path) => readFileSync(inRepository(path), "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);
const problemsOf = (files) =>
  compileProject(exampleProject(files)).diagnostics.filter(({ code }) => code !== "missing-asset");

test("the language page's example is a project without problems", () => {
  const [project, cast] = blocks("docs/language.md", "yaml");
  const [script] = blocks("docs/language.md", "story");
  expect(problemsOf({ "project.yaml": project, "cast.yaml": cast, "scenes/main.story": script })).toEqual([]);
});

test("every link between pages leads to a file", () => {
  const pages = [
    "README.md",
    ...readdirSync(inRepository("docs"))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map((match) => join(dirname(page), match[1])),
  );
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((path) => !existsSync(inRepository(path)))).toEqual([]);
});

test("the first story is a project without problems", () => {
  const starter = (path) => read(`editor/app/templates/starter/${path}`);
  const script = blocks("docs/first-story.md", "story").join("\n");
  expect(
    problemsOf({
      "project.yaml": starter("project.yaml"),
      "cast.yaml": starter("cast.yaml"),
      "scenes/main.story": script,
    }),
  ).toEqual([]);
});
