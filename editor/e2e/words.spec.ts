import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { goToCell, pasteCells, sheetCell, showWords, typeInCell } from "./sheet.ts";
import { chooseFile, downloadFrom } from "./transfers.ts";

const FIVE_WORDS = inRepository("plugins/poetry/fixtures/five-words");
const CORE = "words/core.csv";
const ORIGINAL = readFileSync(`${FIVE_WORDS}/${CORE}`, "utf8");

async function chooseFromMenu(page: Page, menu: string, item: string) {
  await page.getByRole("group", { name: "Sheet" }).getByRole("button", { name: menu }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("a designer edits, pastes, fills, sorts and mends cells", async ({ page, openEditor }) => {
  const project = await openEditor(FIVE_WORDS);
  const { keyboard } = page;
  const lines = () => project.read(CORE).trimEnd().split("\n");
  const darkness = () =>
    lines()
      .slice(1)
      .map((line) => line.split(",")[7]);
  const note = page.getByRole("status", { name: "Selected cell" });
  await showWords(page);

  await test.step("one cell changes one line, and the likings follow", async () => {
    await goToCell(page, 1, 0);
    await expect(page.getByRole("group", { name: "Liking" })).toContainText("luna 7.0");
    await typeInCell(page, "0.25");
    await expect.poll(() => project.read(CORE)).toBe(ORIGINAL.replace("mystery,,0.8", "mystery,,0.25"));
    await keyboard.press("ArrowUp");
    await expect(page.getByRole("group", { name: "Liking" })).toContainText("luna 6.5");
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => project.read(CORE)).toBe(ORIGINAL);
  });

  await test.step("typing straight after two quick clicks replaces the second cell", async () => {
    await page.getByLabel("Filter the rows").focus();
    const box = (await page.getByTestId("data-grid-canvas").boundingBox())!;
    await page.mouse.click(box.x + 80, box.y + 92);
    await page.mouse.click(box.x + 190, box.y + 64);
    await keyboard.type("0.125\n", { delay: 10 });
    await expect.poll(() => project.read(CORE)).toBe(ORIGINAL.replace("mystery,,0.8", "mystery,,0.125"));
    await keyboard.press("ControlOrMeta+Z");
  });

  await test.step("an invalid cell is a problem that leads back to it", async () => {
    await goToCell(page, 2, 3);
    await typeInCell(page, "7");
    await page
      .getByLabel("Sheet", { exact: true })
      .and(page.locator("select"))
      .selectOption("tables/tastes.csv");
    await page.getByRole("button", { name: "1 error" }).click();
    await page.getByText('"brightness" must be a number from 0 to 1.').click();
    await expect(note).toContainText('"brightness" must be a number from 0 to 1.');
    await expect(sheetCell(page, 2, 3)).toHaveAttribute("aria-selected", "true");
    await expectAccessible(page);
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => project.read(CORE)).toBe(ORIGINAL);
  });

  await test.step("a block is pasted, filled down, scaled and copied", async () => {
    await goToCell(page, 1, 0);
    await pasteCells(page, [
      [0.4, 0.6],
      [0.3, 0.5],
    ]);
    await expect.poll(() => lines()[2]).toContain("growth,,0.3,0.5,0.2");
    await keyboard.press("Shift+ArrowDown");
    await keyboard.press("Shift+ArrowDown");
    await keyboard.press("ControlOrMeta+D");
    await expect.poll(darkness).toEqual(["0.4", "0.4", "0.4", "0.2", "0.1"]);
    await keyboard.press("Shift+ArrowDown");
    await chooseFromMenu(page, "Edit", "Set, add or scale");
    await page.getByRole("radio", { name: "Scale" }).click();
    await page.getByLabel("Multiply each by").fill("3");
    await keyboard.press("Enter");
    await expect.poll(darkness).toEqual(["1", "1", "1", "0.6", "0.1"]);
    await keyboard.press("ControlOrMeta+C");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1\n1\n1\n0.6");
  });

  await test.step("the fill handle, Delete, a double click and Find work", async () => {
    const before = project.read(CORE);
    await goToCell(page, 0, 0);
    await keyboard.press("Enter");
    const cell = (await page.getByRole("textbox", { name: "text" }).boundingBox())!;
    await keyboard.press("Escape");
    await page.mouse.move(cell.x + cell.width - 3, cell.y + cell.height - 3);
    await page.mouse.down();
    await page.mouse.move(cell.x + cell.width - 9, cell.y + 2.5 * cell.height, { steps: 4 });
    await page.mouse.up();
    await expect.poll(() => project.read(CORE).match(/^shadow/gm)?.length).toBe(3);
    await keyboard.press("ControlOrMeta+Z");
    await goToCell(page, 1, 4);
    await keyboard.press("Delete");
    await expect.poll(darkness).toEqual(["1", "1", "1", "0.6", ""]);
    await page.mouse.dblclick(cell.x + cell.width + 20, cell.y + 4.5 * (cell.height - 1));
    await typeInCell(page, "0.1");
    await expect.poll(() => project.read(CORE)).toBe(before);
    await keyboard.press("ControlOrMeta+F");
    await page.getByRole("textbox", { name: "Find in the sheet" }).fill("violence");
    await expect(page.getByTestId("search-result-area")).toContainText("1 result");
    await keyboard.press("Enter");
    await expect(note).toContainText("shatter · categories");
    await keyboard.press("Escape");
    await goToCell(page, 1, 0);
  });

  await test.step("a sorted and filtered sheet edits the right line", async () => {
    await chooseFromMenu(page, "Edit", "Sort by darkness, ascending");
    await expect(sheetCell(page, 0, 0)).toHaveText("tenderness");
    await page.getByLabel("Filter the rows").fill("pos = noun darkness > 0.5");
    await expect(page.getByText("3 of 5 words")).toBeVisible();
    await goToCell(page, 1, 0);
    await typeInCell(page, "0");
    await expect.poll(darkness).toEqual(["1", "1", "1", "0", "0.1"]);
    await expect(sheetCell(page, 0, 0)).toHaveText("algorithm");
  });

  await test.step("a new word is filled in, and a repeated one is flagged", async () => {
    await goToCell(page, 0, 3);
    await typeInCell(page, "gloom");
    await expect.poll(() => lines()[6]).toMatch(/^gloom,noun,1,1,OOM,,(,[\d.]+){10}$/);
    await goToCell(page, 0, 4);
    await typeInCell(page, "Bloom");
    await expect.poll(() => lines()[7]).toMatch(/^Bloom,\w+,1/);
    await goToCell(page, 0, 4);
    await expect(note).toContainText('"Bloom" already has a row');
    await note.getByRole("button", { name: "Delete this row" }).click();
    await expect.poll(() => lines().length).toBe(7);
  });
});

test("tags are added and renamed everywhere, and words imported and exported", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(FIVE_WORDS);
  project.write("challenges.yaml", "identities:\n  dark: [darkness]\n");
  const dialog = page.getByRole("dialog");
  const importFile = (text: string) =>
    chooseFile(page.getByRole("button", { name: "Import words" }), "new.csv", text);
  await showWords(page);

  await chooseFromMenu(page, "Edit", "Add a word");
  await expect(sheetCell(page, 0, 5)).toBeFocused();
  await typeInCell(page, "moon");
  await expect.poll(() => project.read(CORE)).toContain(`${ORIGINAL}moon,noun,1,1,UW-N,`);
  await page.keyboard.press("ArrowUp");
  await typeInCell(page, "lagoon");
  await expect.poll(() => project.read(CORE)).toContain(`${ORIGINAL}lagoon,noun,2,01,UW-N,`);

  await chooseFromMenu(page, "Add a tag", "Tag…");
  await dialog.getByLabel("Name").fill("menace");
  await page.keyboard.press("Enter");
  await expect.poll(() => project.read("project.yaml")).toContain("sincerity, menace]");
  await goToCell(page, 1, 0);
  await chooseFromMenu(page, "Edit", "Rename the tag");
  await dialog.getByLabel("Name").fill("gloom");
  await page.keyboard.press("Enter");
  await expect.poll(() => project.read("project.yaml")).toContain("[gloom, brightness");
  await expect.poll(() => project.read("challenges.yaml")).toContain("dark: [gloom]");
  await expect.poll(() => project.read(CORE)).toMatch(/flags,gloom,.*,menace\n/);
  await expect.poll(() => project.read("tables/tastes.csv")).toMatch(/^character,gloom,.*,menace\n/);

  const before = project.read(CORE);
  await importFile("text;gloom\nbloom;0,3\nash;dark\n");
  await expect(dialog.getByRole("row", { name: 'line 3, column "gloom"' })).toContainText('It is "dark"');
  await dialog.getByRole("button", { name: "OK" }).click();
  await importFile("\uFEFFMy list\r\nGloom;Text\r\n0,3;Bloom\r\n\r\n0,9;=ash\r\n");
  await expect(dialog).toContainText("1 new, 1 changed, 0 unchanged");
  await expect(dialog).toContainText("gloom: 0.1 → 0.3");
  await expectAccessible(page);
  expect(project.read(CORE)).toBe(before);
  await dialog.getByRole("button", { name: "Import" }).click();
  await expect.poll(() => project.read(CORE)).toContain("growth,,0.3,");

  const { bytes } = await downloadFrom(page, () => chooseFromMenu(page, "Export these words", "CSV"));
  expect(bytes.toString()).toContain("\n'=ash,noun,1,1,AE-SH,,,0.9,");
});

test("a table that cannot be read is explained and left alone", async ({ page, openEditor }) => {
  const broken = 'name,price\ntea,2\n"coffee,3\ncake,4\n';
  const project = await openEditor({
    "project.yaml": "format: 1\ntitle: Shop\nstart: shop\n",
    "scenes/a.story": "== ending shop\nClosed.\n",
    "tables/prices.csv": broken,
  });
  await showWords(page);
  await expect(page.getByRole("region", { name: "Words" }).getByRole("alert")).toContainText(
    "quotation mark",
  );
  await goToCell(page, 1, 0);
  await typeInCell(page, "5");
  await expect(page.getByText("has to be mended as text first").first()).toBeVisible();
  expect(project.read("tables/prices.csv")).toBe(broken);
  await page.getByRole("button", { name: "Edit as text" }).click();
  await expect(page.getByRole("region", { name: "Script" })).toContainText('"coffee,3');
  await showWords(page);

  project.write("tables/prices.csv", broken.replace('"', ""));
  await expect(sheetCell(page, 0, 2)).toHaveText("cake");
  await goToCell(page, 1, 2);
  await page.keyboard.type("9");
  // A row that arrives above while someone types must not take their edit.
  project.write("tables/prices.csv", "name,price\nbun,1\ntea,2\ncoffee,3\ncake,4\n");
  await expect(sheetCell(page, 0, 0)).toHaveText("bun");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => project.read("tables/prices.csv"))
    .toBe("name,price\nbun,1\ntea,2\ncoffee,3\ncake,9\n");
});
