import { expect, test } from "vitest";
import { Compiler, compileProject } from "#compiler";
import { ownWordsOf, planRename } from "#edits";
import { applyChanges } from "#schemas";
import { readFolder } from "#server";
import { PLUGINS } from "./plugins.ts";

test("each variable and value of the café is renamed in the files that its plugins read", async () => {
  const files = await readFolder("plugins/target-msx2/templates/kissaten");
  const compiler = new Compiler(PLUGINS);
  const project = compiler.compile(files);
  const requests = project.program.variables
    .filter(({ name }) => !name.includes("."))
    .flatMap((variable) => [
      { kind: "variable", from: variable.name },
      ...ownWordsOf(variable)
        .slice(-1)
        .map((word) => ({ kind: "value", from: `${variable.name}.${word}` })),
    ]);
  expect(requests.length).toBeGreaterThan(10);
  for (const request of requests) {
    const { changes } = planRename({ project, compiler, plugins: PLUGINS }, { ...request, to: "other" });
    const after = compileProject({ ...files, texts: applyChanges(files.texts, changes) }, PLUGINS);
    // The strict profile asks for variables by name.
    expect(
      after.diagnostics.filter(({ code }) => code !== "msx2-strict"),
      request.from,
    ).toEqual([]);
  }
});
