import type { Page } from "@playwright/test";
import { exportGame } from "./exported-game.ts";
import { storedJournal } from "./journals.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { downloadFrom } from "./transfers.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();
const sizeOfStorage = (page: Page) => page.evaluate(() => JSON.stringify(localStorage).length);

test("a long journal makes way for the saves, and travels whole in the profile's file", async ({
  page,
  browser,
}) => {
  const game = exportGame(inRepository("sample-project"), test.info().outputPath("game"));
  const openWith = async (tab: Page, count: number, words: string[]) => {
    await tab.goto(game);
    await tab.evaluate(
      (items) => Object.assign(localStorage, items),
      storedJournal("the-ivory-quill", count, words, { "poem.floor": 10 }),
    );
    await tab.reload();
    await button(tab, "Journal").click();
  };
  await openWith(page, 5000, ["shadow", "rain", "moon"]);
  await page.getByRole("button", { name: "☆ Favourite" }).first().click();
  await expect.poll(() => sizeOfStorage(page)).toBeLessThan(5000);
  await page.reload();
  await button(page, "Journal").click();
  await expect(page.locator(".figures")).toContainText("Poems5000");
  await button(page, "Favourites").click();
  await expect(page.locator(".leaf h3")).toHaveText([/^Poem 4999/]);

  await button(page, "Stationery").click();
  await expect(page.getByRole("button", { name: /floor \d+/ })).toHaveText(["Airmail (floor 10)"]);
  await button(page, "Airmail (floor 10)").click();
  await expect(page.locator(".leaf")).toHaveCSS("background-color", "rgb(223, 234, 247)");

  await button(page, "Load").click();
  const file = await downloadFrom(page, button(page, "Export my progress"));
  expect(JSON.parse(file.bytes.toString()).data.features.journal.poems).toHaveLength(5000);

  const elsewhere = await browser.newPage();
  await openWith(elsewhere, 2, ["ash"]);
  await button(elsewhere, "Load").click();
  await elsewhere.locator(".menu input[type=file]").setInputFiles(file.path);
  await elsewhere.getByRole("button", { name: /^Replace my progress/ }).click();
  await button(elsewhere, "Journal").click();
  await expect(elsewhere.locator(".figures")).toContainText("Poems5002Your voicewild");
  await elsewhere.close();
});
