import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { panelOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";

const CHAPTER = "scenes/a.story";
const SCRIPT = `// The quay
== scene quay
The ferry is loading.
* Board   @if coins > 1
  ->   deck
* Wait
  // nothing yet

== scene deck
@status draft
mara: Cold, isn't it?
@end
`;
const PROJECT = {
  "project.yaml": "format: 1\ntitle: Ferry\nstart: quay\nvariables:\n  coins: 2\n",
  "cast.yaml": "mara:\n  name: Mara\n",
  [CHAPTER]: SCRIPT,
  "scenes/b.story": "== ending home\nDry land.\n",
};

test.use({ viewport: { width: 2400, height: 900 }, contextOptions: { reducedMotion: "reduce" } });

const mapOf = (page: Page) => page.getByRole("application", { name: "Story map" });
const cardOf = (page: Page, id: string) => page.locator(`[data-card="${id}"]`);
const handleOf = (page: Page, id: string, handle: string) =>
  cardOf(page, id).locator(`[data-handleid="${handle}"]`);

async function pointIn(locator: Locator, dx = 0, dy = 0) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2 + dx, y: y + height / 2 + dy };
}

async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 4, from.y + 4);
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Answers the dialog that has this name. */
async function answer(page: Page, question: string | RegExp, text: string) {
  const dialog = page.getByRole("dialog", { name: question });
  await expect(dialog.locator("input")).toBeFocused();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
}

async function showOnlyTheMap(page: Page) {
  await mapOf(page).focus();
  await page.keyboard.press("ControlOrMeta+j");
  await expect.poll(async () => (await mapOf(page).boundingBox())!.height).toBeGreaterThan(700);
}

test("a story is connected, arranged and cut down by mouse", async ({ page, openEditor }) => {
  const project = await openEditor(PROJECT);
  const script = () => project.read(CHAPTER);
  await showOnlyTheMap(page);
  await expect(cardOf(page, "quay")).toContainText("The ferry is loading.");
  expect(project.has("layout.csv")).toBe(false);

  await test.step("a handle connects to a card, and undo takes it back", async () => {
    await drag(page, await pointIn(handleOf(page, "quay", "option:1")), await pointIn(cardOf(page, "deck")));
    await expect.poll(script).toBe(SCRIPT.replace("* Wait\n", "* Wait\n  -> deck\n"));
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(script).toBe(SCRIPT);
  });

  await test.step("a handle makes a scene on empty ground", async () => {
    await drag(
      page,
      await pointIn(handleOf(page, "deck", "next")),
      await pointIn(cardOf(page, "deck"), 200, 40),
    );
    await answer(page, "New scene", "The hold");
    await expect
      .poll(script)
      .toBe(SCRIPT.replace("@end\n", "-> the_hold\n\n== scene the_hold\n@title The hold\n"));
    await expect(cardOf(page, "the_hold")).toHaveAttribute("data-selected");
    await expect(cardOf(page, "the_hold").getByRole("img", { name: "warning" })).toBeVisible();
    await mapOf(page).press("Home");
  });

  await test.step("an arrowhead is dragged to another card, and the line is then removed", async () => {
    const arrowOf = async (id: string) => {
      const { x, y } = (await cardOf(page, id).boundingBox())!;
      return { x: x - 5, y: y + 15 };
    };
    await drag(page, await arrowOf("deck"), await pointIn(cardOf(page, "home")));
    await expect.poll(script).toContain("* Board   @if coins > 1\n  ->   home\n");
    const arrow = await arrowOf("home");
    await page.mouse.click(arrow.x, arrow.y, { button: "right" });
    await page.getByRole("menuitem", { name: "Remove this line" }).click();
    await expect.poll(script).toContain("* Board   @if coins > 1\n* Wait\n");
  });

  await test.step("a moved card is where it was left after a reload", async () => {
    const quay = await pointIn(cardOf(page, "quay"));
    await drag(
      page,
      await pointIn(cardOf(page, "the_hold")),
      await pointIn(cardOf(page, "the_hold"), -20, 60),
    );
    await drag(page, await pointIn(cardOf(page, "deck")), await pointIn(cardOf(page, "deck"), 0, 50));
    await expect
      .poll(() => project.read("layout.csv"))
      .toMatch(/^node,x,y\n+the_hold,\d+,\d+\n+deck,\d+,\d+\n+$/);
    const deck = await pointIn(cardOf(page, "deck"));
    await page.reload();
    expect(await pointIn(cardOf(page, "deck"))).toEqual(deck);
    expect(await pointIn(cardOf(page, "quay"))).toEqual(quay);
  });

  await test.step("a card that is dropped in another chapter moves there", async () => {
    await drag(page, await pointIn(cardOf(page, "the_hold")), await pointIn(cardOf(page, "home"), 60, 30));
    await expect.poll(() => project.read("scenes/b.story")).toContain("Dry land.\n\n== scene the_hold\n");
    await expect.poll(script).not.toContain("== scene the_hold");
  });

  await test.step("deleting says what leads there", async () => {
    await cardOf(page, "the_hold").click({ button: "right", position: { x: 170, y: 50 } });
    await page.getByRole("menuitem", { name: "Delete from the story" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText("deck: Go to The hold");
    await page.getByRole("button", { name: "Delete with those lines" }).click();
    await expect.poll(script).not.toContain("the_hold");
    await expect(cardOf(page, "the_hold")).toHaveCount(0);
  });

  await test.step("an area is selected and aligned", async () => {
    await page.keyboard.down("Shift");
    await drag(page, await pointIn(cardOf(page, "quay"), -120, -70), await pointIn(cardOf(page, "deck")));
    await page.keyboard.up("Shift");
    await expect(page.locator("[data-card][data-selected]")).toHaveCount(2);
    await page.getByRole("button", { name: "Change the selection" }).click();
    await page.getByRole("menuitem", { name: "Align in a row" }).click();
    await expect.poll(() => project.read("layout.csv")).toMatch(/deck,\d+,0\n/);
  });
});

test("a story is built by keyboard", async ({ page, openEditor, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const project = await openEditor(PROJECT);
  const script = () => project.read(CHAPTER);
  const press = async (key: string) => {
    await expect(mapOf(page)).toBeFocused();
    await page.keyboard.press(key);
  };
  await expect(cardOf(page, "quay")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Shift+G");

  await press("c");
  await answer(page, /Which way out/, "Wait");
  await answer(page, "Where does it lead?", "new date");
  await answer(page, "New date", "supper");
  await expect
    .poll(script)
    .toContain("* Wait\n  -> supper\n  // nothing yet\n\n== date supper\n\n== scene deck");
  await expect(cardOf(page, "supper")).toHaveAttribute("data-selected");

  await press("Shift+N");
  await answer(page, "New note", "<b>Candles</b>");
  await expect(cardOf(page, "supper").getByRole("note")).toHaveText("<b>Candles</b>");
  await press("c");
  await answer(page, /Which way out/, "new option");
  await answer(page, "Where does it lead?", "applies");
  await answer(page, "New option", "Go home");
  await expect.poll(script).toContain("== date supper\n");
  await expect.poll(script).toContain("// note: <b>Candles</b>\n");
  await expect.poll(script).toContain("* Go home\n  -> ending\n");
  await expectAccessible(page);

  await press("ControlOrMeta+c");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("== date supper");
  await press("ControlOrMeta+v");
  await expect(cardOf(page, "supper_2")).toHaveAttribute("data-selected");
  await press("m");
  await answer(page, "Move to which chapter?", "b");
  await expect.poll(() => project.read("scenes/b.story")).toContain("== date supper_2");
  await press("ControlOrMeta+k");
  await answer(page, "Command palette", "Change into an ending");
  await expect.poll(() => project.read("scenes/b.story")).toContain("== ending supper_2");
  await press("Delete");
  await expect.poll(() => project.read("scenes/b.story")).not.toContain("supper_2");

  await page.getByRole("treeitem", { name: "quay" }).click();
  await page.keyboard.press("ControlOrMeta+Shift+G");
  await press("d");
  await answer(page, "Remove which line?", "Board");
  await expect.poll(script).not.toContain("->   deck");
  await press("ArrowRight");
  await expect(page.getByRole("treeitem", { name: "deck" })).toHaveAttribute("aria-selected", "true");
  await press("ControlOrMeta+ArrowDown");
  await expect.poll(() => project.read("layout.csv")).toContain("deck,320,32");
  await press("t");
  await expect.poll(() => project.read("layout.csv")).not.toContain("deck,320,32");

  const deck = await pointIn(cardOf(page, "deck"));
  await press("F2");
  await answer(page, /Rename/, "bridge");
  await expect.poll(script).toContain("== scene bridge");
  expect(await pointIn(cardOf(page, "bridge"))).toEqual(deck);

  await press("/");
  await answer(page, "Show which scenes?", "Mara");
  await expect(page.getByRole("group", { name: "Map tools" }).getByRole("status")).toHaveText("1 scene");
  await expect(cardOf(page, "quay")).toHaveAttribute("data-faded");
  await expect(cardOf(page, "bridge")).not.toHaveAttribute("data-faded");
});

test("typing moves no card and makes no scene, and distant cards can still be dragged", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const places = () =>
    Promise.all(
      ["quay", "deck", "home"].map((id) =>
        cardOf(page, id).evaluate((card) => card.parentElement!.style.transform),
      ),
    );
  const before = await places();
  await cardOf(page, "quay").dblclick({ position: { x: 90, y: 50 } });
  await expect(page.locator("[data-panel-id=script]:focus-within")).toBeVisible();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\nFog.\n-> dekc @if coins > 5");
  await expect(cardOf(page, "quay")).toContainText("Fog.Go to dekc");
  await expect(cardOf(page, "quay").getByRole("img", { name: "error" })).toBeVisible();
  await expect(page.locator("[data-card]")).toHaveCount(3);
  expect(await places()).toEqual(before);

  await drag(page, await pointIn(handleOf(page, "quay", "new-option")), await pointIn(cardOf(page, "home")));
  await answer(page, "New option", "Give up");
  await expect.poll(() => project.read(CHAPTER)).toContain("* Wait\n* Give up\n  -> home\n");
  expect(project.has("layout.csv")).toBe(false);

  // Zooming keeps the middle of the view, so two steps bring the card 2.25 times nearer to it.
  const [middle, deck] = [await pointIn(mapOf(page)), await pointIn(cardOf(page, "deck"))];
  for (const key of ["-", "-"]) await mapOf(page).press(key);
  await expect(mapOf(page)).toHaveAttribute("data-detail", "tiles");
  const tile = { x: middle.x + (deck.x - middle.x) / 2.25, y: middle.y + (deck.y - middle.y) / 2.25 };
  await drag(page, tile, { x: tile.x, y: tile.y + 100 });
  await expect.poll(() => project.read("layout.csv")).toMatch(/\ndeck,3\d\d,2\d\d\n/);
});

test("an empty project offers its first scene, and a double click adds the next", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor({ "project.yaml": PROJECT["project.yaml"] });
  await panelOf(page, "map").getByRole("button", { name: "Add a scene" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Add scene" }).click();
  await expect(cardOf(page, "quay")).toContainText("start");
  const { x, y } = await pointIn(cardOf(page, "quay"), 300);
  await page.mouse.dblclick(x, y);
  await answer(page, "New scene", "deck");
  await expect.poll(() => project.read("scenes/chapter-1.story")).toBe("== scene quay\n\n== scene deck\n");
  const corner = (await cardOf(page, "deck").boundingBox())!;
  expect(Math.hypot(corner.x - x, corner.y - y)).toBeLessThan(2);
});

test("the sample opens on its start, and zooms out to its chapters", async ({ page, openEditor }) => {
  const project = await openEditor(inRepository("sample-project"));
  const start = page.locator("[data-card][data-selected]");
  await expect(start).toBeInViewport({ ratio: 0.99 });
  await expect(start.getByRole("img", { name: /^Background/ })).toBeVisible();
  expect(await page.locator("[data-card]").count()).toBeLessThan(20);

  await page.getByRole("button", { name: "Fit the whole story" }).click();
  await expect(mapOf(page)).toHaveAttribute("data-detail", "chapters");
  await expect(page.locator("[data-card]")).toHaveCount(0);
  await page.getByRole("treeitem").nth(3).click();
  await expect(start).toBeInViewport({ ratio: 0.99 });
  expect(project.has("layout.csv")).toBe(false);
});
