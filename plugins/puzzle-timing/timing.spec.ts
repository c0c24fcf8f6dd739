import { expectAccessibleGame } from "../../editor/e2e/accessibility.ts";
import { button } from "../../editor/e2e/editor-page.ts";
import { expect, test } from "../../editor/e2e/open-editor.ts";

const FILES = {
  "project.yaml": "format: 1\ntitle: Pour\nstart: a\nplayer: { text_speed: 0 }\n",
  "scenes/a.story": `== ending a\n${"@puzzle pour\nScore {{poem.score}}.\n".repeat(3)}`,
  "puzzles/pour.yaml":
    "type: timing\ntitle: Pour\nsweep_ms: 3000\nzones:\n  - { label: Full, from: 40, to: 100, score: 90 }\n",
};

test.use({ hasTouch: true });

test("the marker is stopped by key or touch, and skipping or reduced motion gives a choice", async ({
  page,
  openGame,
}) => {
  const puzzle = page.getByRole("group", { name: "Pour" });
  const start = button(page, /^(New game|Start)/);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(FILES);
  await start.click();
  await page.waitForFunction(
    () => Number(document.querySelector(".timing-bar")?.style.getPropertyValue("--place")) > 45,
  );
  await page.keyboard.press("Space");
  await expect(page.getByRole("log")).toHaveText("Score 90.");
  await page.keyboard.press("Space");
  await page.locator(".timing-bar").tap();
  await expect(page.getByRole("log")).toHaveText("Score 0.");
  await page.keyboard.press("Space");
  await expect(puzzle).toBeVisible();
  await expectAccessibleGame(page, ".timing");
  await puzzle.getByRole("button", { name: "Skip" }).click();
  await button(page, "Full").click();
  await expect(page.getByRole("log")).toHaveText("Score 90.");

  await page.evaluate(() => localStorage.clear());
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await start.click();
  await expect(puzzle.getByRole("button")).toHaveText(["Full", "Missed"]);
});
