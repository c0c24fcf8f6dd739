import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { button, previewOf } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { goToCell, showWords, typeInCell } from "./sheet.ts";
import { downloadFrom } from "./transfers.ts";

const SCRIPT = "scenes/a.story";
const LINE = "The lamps </script> come on.";

test("a writer adds a scene, writes it, tunes a word, exports, and plays the export", async ({
  page,
  openEditor,
  browser,
}) => {
  const project = await openEditor({
    "project.yaml": "format: 1\ntitle: Ferry\nstart: quay\ntags: [darkness]\nplayer: { text_speed: 0 }\n",
    [SCRIPT]: "== scene quay\r\nThe ferry is loading.\r\n\r\n== ending home\r\n@title Home\r\nDry land.\r\n",
    "words/core.csv": "text,darkness\nshadow,0.8\n",
  });
  const preview = previewOf(page);
  await expect(preview.getByRole("log")).toHaveText("The ferry is loading.");

  await test.step("a scene is drawn out of a handle on the map", async () => {
    const handle = (await page.locator("[data-card=quay] [data-handleid=next]").boundingBox())!;
    await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
    await page.mouse.down();
    await page.mouse.move(handle.x - 60, handle.y + 150, { steps: 4 });
    await page.mouse.up();
    await page.getByRole("dialog", { name: "New scene" }).locator("input").fill("deck");
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-card=deck]")).toBeVisible();
    await expect.poll(() => project.read(SCRIPT)).toContain("-> deck\r\n");
  });

  await test.step("a typed line reaches the preview and the disk", async () => {
    await page.locator(".view-line", { hasText: /scene.deck/ }).click();
    await page.keyboard.press("End");
    await page.keyboard.type("\nThe lamps\n-> home");
    await page.keyboard.press("Escape");
    await expect(page.locator("footer")).toContainText("No problems");
    await preview.getByRole("log").click();
    await expect(preview.getByRole("log")).toHaveText("The lamps");

    await page.locator(".view-line", { hasText: /The.lamps/ }).click();
    await page.keyboard.press("End");
    await page.keyboard.type(" </script> come on.");
    await expect(preview.getByRole("log")).toHaveText(LINE);
    await expect.poll(() => project.read(SCRIPT)).toContain(`== scene deck\r\n${LINE}\r\n-> home`);
    await expect.poll(() => project.read("strings.csv")).toContain(`,deck,${LINE}\n`);
  });

  await test.step("a word's tag is changed in the sheet", async () => {
    await showWords(page);
    await goToCell(page, 1, 0);
    await typeInCell(page, "0.3");
    await expect.poll(() => project.read("words/core.csv")).toBe("text,darkness\nshadow,0.3\n");
  });

  await test.step("the exported zip plays from a folder with no network", async () => {
    const { bytes } = await downloadFrom(page, button(page, "Export"));
    for (const [path, content] of Object.entries(unzipSync(bytes))) {
      const file = test.info().outputPath("game", path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
    const game = await browser.newPage({ offline: true });
    await game.goto(pathToFileURL(test.info().outputPath("game", "index.html")).href);
    await expect(game.getByRole("button", { name: "New game" })).toBeFocused();
    for (const line of ["The ferry is loading.", LINE, "Dry land."]) {
      await game.keyboard.press("Enter");
      await expect(game.getByRole("log")).toHaveText(line);
    }
    await game.keyboard.press("Enter");
    await expect(game.getByRole("heading", { name: "Home" })).toBeVisible();
    await game.close();
  });
});
