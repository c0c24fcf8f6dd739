import { readFileSync } from "node:fs";
import { expectAccessible } from "./accessibility.ts";
import { previewOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { goToCell, pasteCells, sheetCell, showWords, typeInCell } from "./sheet.ts";

const PUZZLE = "puzzles/tiles.yaml";
const PROJECT = {
  ...Object.fromEntries(
    ["project.yaml", "cast.yaml", "tables/tastes.csv"].map((file) => [
      file,
      readFileSync(inRepository(`plugins/poetry/fixtures/five-words/${file}`), "utf8"),
    ]),
  ),
  "scenes/table.story": "== ending table\n@puzzle tiles for kai\nKai gives it {{poem.grade}}.\n",
  [PUZZLE]: "type: word_select\ntitle: Tiles\npool: [rose, glitch, pebble, lantern, ember]\npick: 2\n",
  "words/core.csv": `text,categories,darkness,brightness,complexity
rose,cliche_romantic,0,0,0
glitch,,0.9,0.9,0.9
pebble,,0.8,0.8,0.8
lantern,,0.2,0.2,0.2
ember,,0.1,0.1,0.1
paradox,absurdist,0.5,0.5,0.5
`,
};

test("a pasted block moves the balance, and the same poem gets another grade in the preview", async ({
  page,
  openEditor,
}) => {
  await openEditor(PROJECT);
  const balance = page.getByRole("region", { name: "Balance" });
  const game = previewOf(page);
  const kai = balance.getByRole("row", { name: /^Kai/ });
  const stamp = game.locator(".poem-stamp");
  const settled = () => expect(balance.locator("[aria-busy=false]")).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const name of ["glitch", "pebble"])
    await game.getByRole("group", { name: "Words" }).getByRole("button", { name }).click();
  await game.getByRole("button", { name: "Hand in" }).click();
  await expect(stamp).toHaveText("Grade S 100");

  await showWords(page);
  await settled();
  const before = await kai.textContent();
  await expect(kai.getByRole("img", { name: /^(up|down)$/ })).toHaveCount(0);
  await expectAccessible(page);

  await goToCell(page, 1, 1);
  await pasteCells(page, [
    [0, 0, 0],
    [0, 0.1, 0],
    [1, 1, 1],
    [1, 0.9, 1],
  ]);
  await expect(kai.getByRole("img", { name: /^(up|down)$/ }).first()).toBeVisible();
  await settled();
  expect(await kai.textContent()).not.toBe(before);
  await expect(stamp).toHaveText(/^Grade F \d+$/);

  // The scratch poem is judged as the game judges it.
  const graded = (await stamp.textContent())!.replace("Grade ", "");
  await balance.getByRole("radio", { name: "Poem" }).click();
  await balance.getByLabel("Scratch poem", { exact: true }).fill("Glitch, pebble lanturn");
  await balance.getByRole("button", { name: `Kai ${graded}` }).click();
  await expect(balance.getByRole("table", { name: "Points from Kai" })).toContainText("Tag: brightness");
  await expect(balance).toContainText('Did you mean "lantern"?');
  await expectAccessible(page);
});

test("one click says why a character is hard to please, and leads to what to change", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const balance = page.getByRole("region", { name: "Balance" });
  await showWords(page);

  await balance.getByRole("button", { name: "Why does Kai give these grades?" }).click();
  const causes = balance.getByRole("list", { name: "Causes" }).getByRole("listitem");
  await expect(causes.filter({ hasText: "Kai loves none of the 5 words on offer" })).toContainText("paradox");
  await expect(balance.getByRole("blockquote")).toHaveText([/glitch|pebble/, /rose/]);
  await expectAccessible(page);
  const hated = causes.filter({ hasText: "Kai hates 1 of the 5 words" });
  await hated.getByRole("button", { name: "Go to hates" }).click();
  const cell = page.locator("[data-testid^=glide-cell][aria-selected=true]");
  await expect(cell).toContainText("cliche_romantic");
  await page.getByTestId("data-grid-canvas").focus();
  await typeInCell(page, "absurdust");
  await expect(hated).toHaveCount(0);

  await balance.getByRole("button", { name: "Back" }).click();
  await balance.getByRole("radio", { name: "Pool" }).click();
  await expect(balance).toContainText('absurdust (did you mean "absurdist"?)');
  await expect(balance.getByRole("row", { name: /^Traps/ })).toContainText("10%");
  await expectAccessible(page);

  await balance.getByRole("radio", { name: "Tastes" }).click();
  await expect(balance.getByRole("list", { name: "Tastes that are too alike" })).toContainText(
    "are too alike",
  );
  await goToCell(page, 1, 0);
  await typeInCell(page, "-0.35");
  await expect(sheetCell(page, 1, 0)).toHaveText("-0.35");
  await expect(
    balance
      .getByRole("row", { name: /^darkness/ })
      .getByRole("cell")
      .first(),
  ).toHaveText("-0.35");
  await expectAccessible(page);

  project.write(PUZZLE, `${PROJECT[PUZZLE]}scale: absolute\n`);
  await page.getByRole("button", { name: "1 warning" }).click();
  await expect(page.getByRole("region", { name: "Problems" })).toContainText(
    "a poem for Kai cannot get an S",
  );
});
