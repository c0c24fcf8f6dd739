import { expect, test } from "vitest";
import { compileProject, exampleProject } from "../index.ts";

const problemsWith = (player) =>
  compileProject(
    exampleProject({
      "project.yaml": `format: 1\ntitle: T\nstart: a\nplayer:\n  ${player}\n`,
      "scenes/main.story": "== ending a\nHello.\n",
      "assets/backgrounds/harbour.png": "",
    }),
  ).diagnostics;

test("a misspelt title background or music is reported where it is written", () => {
  expect(problemsWith("title_background: Harbour.png")).toEqual([]);
  const [background] = problemsWith("title_background: harbor");
  expect(background).toMatchObject({ code: "missing-asset", file: "project.yaml", line: 5 });
  expect(background.fixes[0].title).toContain("harbour");
  expect(problemsWith("title_music: harbour")[0].message).toContain("assets/music/harbour");
});
