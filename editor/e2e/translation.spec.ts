import { join } from "node:path";
import { scenewright } from "./command.ts";
import { button, previewOf } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { goToCell, sheetCell, typeInCell } from "./sheet.ts";
import { downloadFrom } from "./transfers.ts";
import { showView } from "./views.ts";

const PROJECT = {
  "project.yaml": "format: 1\ntitle: Ferry\nstart: quay\nplayer: { text_speed: 0 }\n",
  "cast.yaml": "mara: { name: Mara }\n",
  "scenes/a.story": "== ending quay\nmara: The ferry is loading now.\nThe gulls follow.\nHome again.\n",
};

test("a line is translated in the sheet, shown in the preview, and goes stale", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const game = previewOf(page);
  await showView(page, "Translations");
  await page.getByRole("button", { name: "Add a language" }).click();
  await page.getByRole("textbox", { name: "Language" }).fill("German");
  await page.keyboard.press("Enter");
  await expect(sheetCell(page, 1, 3)).toHaveText("The ferry is loading now.");

  await goToCell(page, 2, 3);
  await typeInCell(page, "Es geht los.");
  await expect(page.getByRole("region", { name: "Inspector" })).toContainText("The ferry is loading");
  await expect(page.getByText(/^1 of \d+ translated$/)).toBeVisible();
  await button(page, "Preview").click();
  await expect(game.getByRole("log")).toContainText("Es geht los.");

  project.write("scenes/a.story", PROJECT["scenes/a.story"].replace("now", "at last"));
  await expect(page.getByText("1 stale")).toBeVisible();
  await goToCell(page, 2, 3);
  await page.getByRole("group", { name: "Sheet" }).getByRole("button", { name: "Edit" }).click();
  await page.getByRole("menuitem", { name: "Mark as up to date" }).click();
  await expect.poll(() => project.read("locales/de.csv")).toContain("loading at last.,Es geht los.");

  await page.getByRole("button", { name: "Language of the preview" }).click();
  await page.getByText("Pseudo-locale").click();
  await expect(game.getByRole("log")).toContainText("[Théé féérrýý");

  await page.getByRole("button", { name: "Other formats" }).click();
  await page.getByRole("menuitem", { name: "Screenplay" }).click();
  const screenplay = await downloadFrom(page, page.getByRole("menuitem", { name: "In German" }));
  expect(screenplay.name).toBe("screenplay.html");
});

test("a translator's file reaches the exported game, which switches language in mid-scene", async ({
  page,
  makeProject,
  openGame,
}) => {
  const project = makeProject(PROJECT);
  const file = join(project.folder, "ar.tsv");
  expect(scenewright("strings", "export", project.folder, "--locale", "ar", "--out", file).status).toBe(0);
  const filled = project
    .read("ar.tsv")
    .replace("follow.\t", "follow.\tالنوارس تتبعنا.")
    .replace("Close\t", "Close\tإغلاق");
  project.write("ar.tsv", filled);
  expect(scenewright("strings", "import", project.folder, file, "--locale", "ar").stdout).toContain(
    "2 added",
  );
  expect(scenewright("play", project.folder, "--locale", "ar").stdout).toContain("النوارس");

  await openGame(project.folder);
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  await expect(page.getByRole("log")).toContainText("The gulls follow.");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "العربية" }).click();
  await page.getByRole("button", { name: "إغلاق" }).click();
  await expect(page.getByRole("log")).toContainText("النوارس تتبعنا.");
  await page.reload();
  await expect(page.getByRole("main")).toHaveAttribute("dir", "rtl");
});
