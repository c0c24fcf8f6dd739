import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { checkAssets, compileProject, exampleProject } from "#compiler";
import { DIRECTIVES, parseNode } from "#language";
import { applyChanges } from "#schemas";
import { PLUGINS } from "../app/plugins.ts";
import { ALL_DIAGNOSTICS, generatedFiles } from "./reference.ts";

test.each([...generatedFiles()])("%s is current (npm run generate)", (path, text) => {
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a strict validator accepts the published JSON Schemas", () => {
  const schemas = [...generatedFiles()].filter(([path]) => path.endsWith(".schema.json"));
  expect(schemas.length).toBeGreaterThan(4);
  for (const [, text] of schemas)
    expect(new Ajv({ allowUnionTypes: true }).compile(JSON.parse(text))).toBeTypeOf("function");
});

/** With the slower checks, but for those that read a target's assets. */
async function diagnose(files) {
  const project = compileProject(files, PLUGINS);
  const slower = PLUGINS.filter(({ targets }) => !targets);
  return [...project.diagnostics, ...(await checkAssets(project, slower, {}))];
}

test.each(ALL_DIAGNOSTICS)(
  "$code is reported for its example, and gone when that is fixed",
  async ({ code, severity, example }) => {
    const wrong = exampleProject(example.wrong);
    const found = (await diagnose(wrong)).find((diagnostic) => diagnostic.code === code);
    expect(found).toMatchObject({ severity, message: expect.stringMatching(/\w.*[.?]$/) });
    expect(await diagnose(exampleProject(example.fixed))).toEqual([]);

    const fix = found.fixes.find(({ changes }) => changes.length > 0);
    if (!fix) return;
    const after = compileProject({ ...wrong, texts: applyChanges(wrong.texts, fix.changes) }, PLUGINS);
    expect(after.diagnostics.map((diagnostic) => diagnostic.code)).not.toContain(code);
  },
);

test.each([...DIRECTIVES.values()])("the example of @$name can be read", ({ name, example }) => {
  const tree = parseNode(`== scene a\n${name.startsWith("else") ? "@if true\n" : ""}${example}\n`);
  expect(tree.problems).toEqual([]);
  expect([...tree.header, ...tree.body].at(-1)).toMatchObject({ directive: { name } });
});
