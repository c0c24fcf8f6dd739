import { AxeBuilder } from "@axe-core/playwright";
import { join } from "node:path";
import { exportGame } from "../../editor/e2e/exported-game.ts";
import { ServedProject, expect, test } from "../../editor/e2e/open-editor.ts";

const FILES = {
  "project.yaml": "format: 1\ntitle: Pour\nstart: a\nplayer: { text_speed: 0 }\n",
  "scenes/a.story": `== ending a\n${"@puzzle pour\nScore {{poem.score}}.\n".repeat(3)}`,
  "puzzles/pour.yaml":
    "type: timing\ntitle: Pour\nsweep_ms: 3000\nzones:\n  - { label: Full, from: 40, to: 100, score: 90 }\n",
};

test.use({ hasTouch: true });

test("the marker is stopped by key or touch, and skipping or reduced motion gives a choice", async ({
  page,
}) => {
  const project = new ServedProject(FILES);
  const url = exportGame(project.folder, join(project.folder, "out"));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const puzzle = page.getByRole("group", { name: "Pour" });
  const start = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(url);
    await page.getByRole("button", { name: /^(New game|Start)/ }).click();
  };

  await start("no-preference");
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
  await puzzle.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  expect((await new AxeBuilder({ page }).include(".timing").analyze()).violations).toEqual([]);
  await puzzle.getByRole("button", { name: "Skip" }).click();
  await button("Full").click();
  await expect(page.getByRole("log")).toHaveText("Score 90.");

  await page.evaluate(() => localStorage.clear());
  await start("reduce");
  await expect(puzzle.getByRole("button")).toHaveText(["Full", "Missed"]);
  await project.dispose();
});
