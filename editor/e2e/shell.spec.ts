import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expectAccessible } from "./accessibility.ts";
import { button, previewOf, runFromPalette } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { chooseFile, downloadFrom, dropFiles } from "./transfers.ts";
import { showView } from "./views.ts";

const QUAY = `// The ferry comment stays.
== scene quay
@background harbour
The ferry is loading.
mara: The ferry will not wait.
-> dekc
`;
const STORY = {
  "project.yaml": "format: 1\ntitle: Crossing\nstart: quay\n",
  "cast.yaml": "mara:\n  name: Mara\n",
  "scenes/quay.story": QUAY,
  "scenes/sea.story": "== scene deck\nSalt wind.\n-> ferry\n\n== ending ferry\nHome.\n",
};
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><rect width="16" height="9"/></svg>';

test("a writer fixes, replaces, adds a chapter and exports by keyboard", async ({ page, openEditor }) => {
  const project = await openEditor(STORY);
  const { keyboard } = page;
  const quay = () => project.read("scenes/quay.story");
  const outline = page.getByRole("tree", { name: "Chapters and scenes" });
  await expect(outline.getByRole("treeitem", { selected: true })).toContainText("quay");

  await test.step("an error stops the export, and its fix is in the problems list", async () => {
    await runFromPalette(page, "Export the game");
    await expect(page.getByRole("dialog", { name: "Fix 1 error before you export" })).toContainText("dekc");
    await keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await keyboard.press("ControlOrMeta+Shift+M");
    await expect(page.getByRole("grid", { name: "Problems" })).toBeFocused();
    await keyboard.press("ArrowDown");
    await keyboard.press("Tab");
    await expect(page.getByRole("button", { name: 'Change it to "deck"' })).toBeFocused();
    await keyboard.press("Enter");
    await expect.poll(quay).toBe(QUAY.replace("dekc", "deck"));
  });

  await test.step("replacing in prose shows a preview, and is one undo step", async () => {
    await keyboard.press("ControlOrMeta+Shift+F");
    await expect(page.getByRole("textbox", { name: "Search for" })).toBeFocused();
    await keyboard.type("ferry");
    await expect(page.getByText("2 matches in 1 file")).toBeVisible();
    for (let stop = 0; stop < 3; stop++) await keyboard.press("Tab");
    await keyboard.type("boat");
    await expect(page.getByRole("grid", { name: "Matches" }).locator("ins")).toHaveText(["boat", "boat"]);
    await expectAccessible(page);
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await expect.poll(quay).toMatch(/ferry comment[^]*The boat is[^]*The boat will/);
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(quay).toBe(QUAY.replace("dekc", "deck"));
  });

  await test.step("chapters are added, renamed and deleted", async () => {
    await runFromPalette(page, "Add a chapter");
    const name = page.getByRole("dialog").getByLabel("Name");
    await name.fill("SEA");
    await keyboard.press("Enter");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      'There is already a chapter called "sea".',
    );
    await name.fill("The storm");
    await keyboard.press("Enter");
    await expect.poll(() => project.read("scenes/The storm.story")).toBe("== scene the_storm\n");

    await keyboard.press("ControlOrMeta+Shift+E");
    await expect(outline).toBeFocused();
    await expect(outline.getByRole("treeitem", { selected: true })).toContainText("the_storm");
    await keyboard.press("ArrowLeft");
    await keyboard.press("F2");
    await name.fill("squall");
    await keyboard.press("Enter");
    await expect
      .poll(() => [project.has("scenes/squall.story"), project.has("scenes/The storm.story")])
      .toEqual([true, false]);

    await outline.getByRole("treeitem", { name: "the_storm" }).click();
    await keyboard.press("F2");
    await name.fill("gale");
    await keyboard.press("Enter");
    await expect.poll(() => project.read("scenes/squall.story")).toBe("== scene gale\n");

    await runFromPalette(page, "deck");
    await expect(outline.getByRole("treeitem", { selected: true })).toContainText("deck");
    await runFromPalette(page, "Delete this chapter");
    await expect(page.getByRole("dialog")).toContainText(
      "It holds 2 scenes and 3 words. It is reached from quay.",
    );
    await keyboard.press("Enter");
    await expect.poll(() => project.has("scenes/sea.story")).toBe(false);
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => project.read("scenes/sea.story")).toBe(STORY["scenes/sea.story"]);
  });

  await runFromPalette(page, "Word counts");
  await expect(page.getByRole("listbox", { name: "Words by chapter" }).getByRole("option")).toHaveText([
    "quay9",
    "sea3",
    "squall0",
  ]);
  await page.getByRole("radio", { name: "Character" }).press("Enter");
  await expect(page.getByRole("listbox", { name: "Words by character" }).getByRole("option")).toHaveText([
    "Mara5",
    "Narration and options7",
  ]);

  const game = await downloadFrom(page, () => runFromPalette(page, "Export the game"));
  expect(game.name).toBe("crossing.zip");
  const exported = unzipSync(game.bytes);
  expect(Object.keys(exported)).toContain("index.html");
  expect(Object.values(exported).some((file) => strFromU8(file).includes("Salt wind."))).toBe(true);
});

test("assets are added and traced, the layout is remembered, and a lost server is shown", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor({
    ...STORY,
    "assets/pictures/spare.svg": PICTURE,
    "assets/cast/mara/neutral.svg": PICTURE,
  });
  await button(page, "Assets").click();
  const tiles = page.getByRole("listbox", { name: "Assets" }).getByRole("option");
  await expect(tiles.filter({ hasText: "harbour" })).toContainText("missing");
  await expect(tiles.filter({ hasText: "spare" })).toContainText("unused");
  // No line names her usual sprite, but the game shows it.
  await expect(tiles.filter({ hasText: "mara/neutral" })).not.toContainText("unused");

  await dropFiles(tiles.first(), {
    "Harbour.svg": PICTURE,
    "First kiss.svg": PICTURE,
    "notes.docx": PICTURE,
  });
  await page.getByLabel("Add to").selectOption("Pictures");
  await button(page, "Add").click();
  await expect.poll(() => project.read("assets/pictures/First_kiss.svg")).toBe(PICTURE);
  expect(project.read("assets/backgrounds/harbour.svg")).toBe(PICTURE);
  await expect(page.getByText("Not added: notes.docx").first()).toBeVisible();
  await expect(tiles.filter({ hasText: "harbour" }).locator("img")).toHaveJSProperty("naturalWidth", 16);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rename or move" }).click();
  await page.keyboard.type("Old port\n");
  const whereabouts = () =>
    ["harbour", "Old_port"].filter((name) => project.has(`assets/backgrounds/${name}.svg`));
  await expect.poll(whereabouts).toEqual(["Old_port"]);
  await expect(tiles.filter({ hasText: "old_port" })).not.toContainText(/missing|unused/);
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect.poll(whereabouts).toEqual([]);
  for (let step = 0; step < 2; step++) await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(whereabouts).toEqual(["harbour"]);
  expect(project.read("assets/backgrounds/harbour.svg")).toBe(PICTURE);
  await showView(page, "Assets");
  await page.getByRole("listbox", { name: "Uses" }).getByRole("option", { name: "quay line 3" }).click();
  await expect(page.getByRole("listbox", { name: "Assets" })).toBeHidden();

  await page.getByRole("button", { name: "Show or hide the outline" }).click();
  await page.reload();
  await expect(button(page, "Saved")).toBeVisible();
  await expect(page.getByRole("tree", { name: "Chapters and scenes" })).toBeHidden();

  await page.getByRole("button", { name: /^Problems/ }).click();
  // The preview has to have its code before the server goes.
  await expect(previewOf(page).locator("body")).toContainText("The ferry is loading");
  await project.stop("SIGKILL");
  await page.getByRole("button", { name: 'Change it to "deck"' }).click();
  const notice = page.getByRole("alert").filter({ hasText: "not saved" });
  await expect(page.getByRole("button", { name: "Not saved" })).toBeVisible();
  await expect(page.getByRole("button", { name: 'Change it to "deck"' })).toBeHidden();
  const copy = await downloadFrom(page, button(notice, "Download a copy"));
  expect(strFromU8(unzipSync(copy.bytes)["scenes/quay.story"])).toContain("-> deck");

  // The editor's state is gone, so the unsaved edit cannot be merged and is offered as a copy.
  await page.goto("about:blank");
  project.remove(".scenewright");
  await project.start();
  await page.goto(project.url);
  await button(page, "Review").click();
  await expect(page.getByRole("dialog", { name: "Recovered text" }).locator("pre")).toHaveText("-> deck");
  expect(project.read("scenes/quay.story")).toBe(QUAY);
});

test("with no server, projects are made, copied, downloaded and imported", async ({
  page,
  openStaticSite,
}) => {
  const site = await openStaticSite();
  await expect(page.getByText("Your work is kept in this browser")).toBeVisible();
  await page.getByRole("button", { name: "A first story" }).click();
  await page.getByLabel("Title").fill("Night Train");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Night Train · Scenewright");

  await page.getByRole("button", { name: "New chapter" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("arrival");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("arrival");
  await expect(page.getByRole("button", { name: "Saved in this browser" })).toBeVisible();
  await runFromPalette(page, "Go to all projects");

  const choose = async (action: string) => {
    await button(page, "Actions for Night Train").click();
    await page.getByRole("menuitem", { name: action }).click();
  };
  await choose("Duplicate");
  await expect(page.getByRole("link")).toHaveText([/Night Train \(copy\)/, /Night Train/]);
  await expectAccessible(page);
  const copy = await downloadFrom(page, () => choose("Download a copy"));
  expect(strFromU8(unzipSync(copy.bytes)["scenes/arrival.story"])).toBe("== scene arrival\n");
  await choose("Delete");
  await button(page, "Delete").click();
  await expect(page.getByRole("link")).toHaveCount(1);

  const importZip = (zip: Uint8Array) => chooseFile(button(page, "Import a zip"), "story.zip", zip);
  await importZip(zipSync({ "project.yaml": strToU8("format: 99\n") }));
  await expect(
    page.getByText("story.zip was not imported. project.yaml has format 99").first(),
  ).toBeVisible();
  await importZip(copy.bytes);
  await expect(page.getByRole("link")).toHaveCount(2);

  await page.goto(`${site}?project=gone`);
  await expect(page.getByRole("alert")).toContainText("no such project");
  await page.getByRole("button", { name: "Go to all projects" }).click();
  await expect(page.getByRole("link")).toHaveCount(2);
});
