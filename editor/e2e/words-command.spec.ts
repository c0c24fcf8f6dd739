import { join } from "node:path";
import { scenewright } from "./command.ts";
import { expect, inRepository, test } from "./open-editor.ts";

test("the words commands score, import and export", ({ makeProject }) => {
  const project = makeProject(inRepository("plugins/poetry/fixtures/five-words"));
  const words = (command: string, ...args: string[]) =>
    scenewright("words", command, project.folder, ...args);
  const scores = (...args: string[]) => JSON.parse(words("score", "--json", ...args).stdout).scores;
  const file = join(project.folder, "new.tsv");
  expect(scores("--words", "shadow,bloom,shatter,algorithm,tenderness").luna).toEqual({
    raw: 31,
    score: 31,
    grade: "D",
  });
  project.write("puzzles/first.yaml", "type: word_select\npool: [shadow, bloom, algorithm]\n");
  expect(scores("--words", "shadow", "--puzzle", "first").luna).toMatchObject({ score: 100, grade: "S" });
  expect(words("score", "--words", "shadw")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"shadow"'),
  });

  const before = project.read("words/core.csv");
  project.write("new.tsv", "text\thumor\nbloom\t0.4\nshadow\tnone\n");
  expect(words("import", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('line 3, column "humor"'),
  });
  project.write("new.tsv", "text\thumor\nbloom\t0.4\n");
  expect(words("import", file, "--dry-run").stdout).toContain("humor 0 → 0.4");
  expect(project.read("words/core.csv")).toBe(before);
  expect(words("import", file).status).toBe(0);
  expect(JSON.parse(words("export", "--json").stdout).words[1]).toMatchObject({
    text: "bloom",
    categories: ["flowers", "seasons", "growth"],
    tags: { humor: 0.4 },
  });
});
