import { join } from "node:path";
import { scenewright } from "./command.ts";
import { expect, test } from "./open-editor.ts";
import { dropFiles } from "./transfers.ts";

const TWEE = `:: StoryTitle
The Orchard
:: StoryInit
<<set $pears to 2>>
:: Start {"position":"100,100"}
Ida: The ladder is yours.
Ida: Mind the wasps.<<shake 3>>
[[Climb->Top][$pears += 1]]
:: Top {"position":"300,100"}
You have $pears pears.
`;
const PROJECT = {
  "project.yaml": "format: 1\ntitle: Mine\nstart: start\nvariables:\n  pears: false # my own\n",
  "cast.yaml": "ida:\n  name: My Ida\n",
  "scenes/orchard.story": "== ending start\nida: These are my words.\n",
};

test("a story dropped on the project list shows its report and opens", async ({ page, openStaticSite }) => {
  await openStaticSite();
  await dropFiles(page.getByRole("main"), { "notes.twee": "No passages here." });
  await expect(page.getByText("notes.twee: It has no passage.").first()).toBeVisible();

  await dropFiles(page.getByRole("main"), { "orchard.twee": TWEE });
  const report = page.getByRole("dialog", { name: 'Import "The Orchard"' });
  await expect(report.getByRole("listitem")).toHaveText("<<shake 3>>orchard.twee:7");
  await report.getByRole("button", { name: "Create the project" }).click();
  await expect(page.getByText("Mind the wasps.").first()).toBeVisible();
});

test("a story dropped on a project joins it without touching its names, and undo takes it out", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  await expect(page.getByText("These are my words.").first()).toBeVisible();
  await dropFiles(page.getByRole("main"), { "orchard.twee": TWEE });
  await page.getByRole("button", { name: "Add to the project" }).click();

  await expect.poll(() => project.has("scenes/orchard-2.story")).toBe(true);
  expect(project.read("scenes/orchard-2.story")).toContain(
    "== scene start_2\n@title Start\nida_2: The ladder",
  );
  await expect.poll(() => project.read("project.yaml")).toBe(`${PROJECT["project.yaml"]}  pears_2: 2\n`);
  await expect.poll(() => project.read("cast.yaml")).toContain("ida_2:");
  expect(project.read("scenes/orchard.story")).toBe(PROJECT["scenes/orchard.story"]);
  expect(scenewright("check", project.folder).status).toBe(0);

  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => project.has("scenes/orchard-2.story")).toBe(false);
  await expect.poll(() => project.read("project.yaml")).toBe(PROJECT["project.yaml"]);
});

test("the command makes a project that plays, and never overwrites one", ({ makeProject }) => {
  const source = makeProject({ "in/orchard.twee": TWEE });
  const [from, out] = [join(source.folder, "in"), join(source.folder, "out")];
  expect(JSON.parse(scenewright("import", from, "--out", out, "--json").stdout)).toMatchObject({
    scenes: 2,
    unconverted: [{ file: "scenes/orchard.story", line: 4, construct: "<<shake>>" }],
  });
  expect(JSON.parse(scenewright("check", out, "--json").stdout).diagnostics).toMatchObject([
    { code: "import-unconverted", severity: "warning", line: 4 },
  ]);
  expect(scenewright("play", out, "--choose", "1").stdout).toContain("You have 3 pears.");
  expect(scenewright("import", from, "--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(scenewright("import", join(from, "none.tw"), "--out", `${out}2`).stderr).toContain("no such file");
});
