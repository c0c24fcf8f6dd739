import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expectAccessible } from "./accessibility.ts";
import { scenewright } from "./command.ts";
import { button, createFirstStory, expectSaveState, runFromPalette, scriptOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { ServerProcess } from "./served-project.ts";
import { downloadFrom } from "./transfers.ts";
import { showView } from "./views.ts";

const STORY = "scenes/chapter-1.story";

async function takeSnapshot(page, name) {
  await button(page, "Take a snapshot…").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Take snapshot").click();
  await page.getByRole("navigation", { name: "Snapshots" }).getByText(name).click();
}

test("in a folder, looking changes no file, and a reviewed scene is restored and undone", async ({
  page,
  openEditor,
}) => {
  const starter = inRepository("editor/app/templates/starter");
  const project = await openEditor(starter);
  const original = project.read(STORY);
  await showView(page, "History");
  await takeSnapshot(page, "First draft");
  await expect(page.getByText("No changes")).toBeVisible();
  expect(execFileSync("diff", ["-r", "-x", ".scenewright", starter, project.folder]).toString()).toBe("");

  const reworded = original.replace("just begun", "only now started");
  const edited = reworded.replace("trust += 2", "trust += 1").replace("* Talk", "* Say nothing\n* Talk");
  project.write(STORY, edited);
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes).toContainText('The ending "Room for two" can no longer be reached');
  await expect(changes.getByRole("article", { name: "doorstep" })).toContainText("line reworded");
  const street = changes.getByRole("article", { name: "street" });
  await expect(street).toContainText("option added");
  await expectAccessible(page);
  expect(scenewright("diff", project.folder, "first draft").stdout).toContain("+ * Say nothing");

  await street.getByRole("button", { name: "Restore this scene" }).click();
  await expect.poll(() => project.read(STORY)).toBe(reworded);
  await expect(changes).not.toContainText("no longer");
  await page.keyboard.press("Control+z");
  await expect.poll(() => project.read(STORY)).toBe(edited);
});

test("in the browser's library, a snapshot outlives a reload and restores everything", async ({
  page,
  openStaticSite,
}) => {
  await openStaticSite();
  await createFirstStory(page);
  await showView(page, "History");
  await takeSnapshot(page, "Clean");
  await showView(page, "Map");
  await scriptOf(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("// Scribble\n");
  await expect(scriptOf(page)).toContainText("Scribble");
  await expectSaveState(page, "saved");
  await page.reload();
  await showView(page, "History");
  await page.getByRole("navigation", { name: "Snapshots" }).getByText("Clean").click();
  await expect(page.getByRole("region", { name: "Changes" })).toContainText("Scribble");
  await button(page, "Restore everything…").click();
  await button(page, "Restore").click();
  await expect(page.getByText("No changes")).toBeVisible();
  await page.getByText("Before restoring").first().click();
  await expect(page.getByRole("region", { name: "Changes" }).getByRole("deletion")).toContainText("Scribble");
});

test("a named plugin's directive and target work in the editor, beside a plugin that fails", async ({
  page,
  makeProject,
}) => {
  const disk = makeProject(inRepository("editor/app/templates/plugin"));
  disk.write("faulty.js", 'export default { name: "faulty", createCheck: () => () => 5 };');
  const server = new ServerProcess();
  try {
    const flags = ["faulty.js", "plugin.js"].flatMap((file) => ["--plugin", join(disk.folder, file)]);
    await server.start("open", join(disk.folder, "example"), "--no-browser", ...flags);
    await page.goto(server.url);
    await scriptOf(page).click();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("@rumble s");
    await expect(page.locator(".suggest-widget")).toContainText("soft");
    await page.keyboard.press("Tab");
    await button(page, "Rumble soft").click();
    await page.getByRole("combobox", { name: "Strength" }).selectOption("hard");
    await expect.poll(() => disk.read("example/scenes/storm.story")).toMatch(/close.\n@rumble hard\s*$/);
    await page.getByRole("button", { name: "Problems: 1 warning" }).click();
    await expect(page.getByText('The plugin "faulty" failed in its check').first()).toBeVisible();

    const download = await downloadFrom(page, () => runFromPalette(page, "Export: Dialogue as text"));
    expect(download.name).toBe("dialogue.txt");
  } finally {
    await server.stop();
  }
});
