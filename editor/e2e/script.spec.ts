import { expectAccessible } from "./accessibility.ts";
import { panelOf, runFromPalette } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";

const SPRITE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const A = "scenes/a.story";
const B = "scenes/b.story";
const PROJECT = {
  "project.yaml":
    "format: 1\ntitle: Ferry\nstart: quay\nvariables:\n  coins: { start: 3, about: In the purse. }\n",
  "cast.yaml": 'mara:\n  name: Mara\n  color: "#f0d070"\n  expressions: [calm, wary]\n',
  [A]: "== scene quay\nmara: The deck is wet.\n@set coins += 1\n-> deck\n",
  [B]: "== ending deck\nmara (wary): You have {{coins}} coins.\n",
  "assets/cast/mara/calm.svg": SPRITE,
  "assets/cast/mara/wary.svg": SPRITE,
};

function partsOf(page) {
  const panel = panelOf(page, "script");
  const word = (text) => panel.locator(".view-line span span", { hasText: text }).first();
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  return {
    panel,
    word,
    press,
    input: panel.getByRole("textbox"),
    suggestions: panel.locator(".suggest-widget.visible"),
    fix: async (title) => {
      await press("ControlOrMeta+.");
      await expect(page.locator(".action-widget .focused")).toContainText(title);
      await press("Enter");
    },
  };
}

test("a writer types with completion, fixes mistakes and leaves by keyboard", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const { panel, word, press, input, suggestions, fix } = partsOf(page);
  await word("wet").click();
  await press("End", "Enter");

  await page.keyboard.type("* Ask mara @on");
  await expect(suggestions).toContainText("once");
  await press("Tab", "Enter");
  await page.keyboard.type("ma");
  await expect(word(/^ma$/)).toBeVisible();
  await expect(suggestions).toBeHidden();
  await page.keyboard.type("ra (");
  await expect(suggestions).toContainText("wary");
  await press("ArrowDown", "Enter");
  await page.keyboard.type("We sail tomorow");
  await press("Enter");
  // With the list open, Enter still starts a new line.
  await page.keyboard.type("-> dec");
  await expect(suggestions).toContainText("deck");
  await press("Enter");
  await expect
    .poll(() => project.read(A))
    .toContain("* Ask mara @once\n  mara (wary): We sail tomorow\n  -> dec\n");

  await expect(panel.locator(".squiggly-error")).toHaveCount(1);
  await press("ArrowUp", "End");
  await fix('Change it to "deck"');
  await expect(panel.locator(".squiggly-error")).toHaveCount(0);
  await expect(panel.locator(".squiggly-info")).toHaveCount(1);
  await press("ArrowUp", "End");
  await fix('Change it to "tomorrow"');
  await expect.poll(() => project.read(A)).toContain("tomorrow\n  -> deck\n");

  await press("ControlOrMeta+z");
  await expect(panel.locator(".squiggly-info")).toHaveCount(1);
  project.write("spelling.txt", "Tomorow\n");
  await expect(panel.locator(".squiggly-info")).toHaveCount(0);

  await expectAccessible(page);
  await expect(input).toBeFocused();
  await press("Escape", "Tab");
  await expect(input).not.toBeFocused();
});

test("names are explained, followed, listed and renamed in one undo step", async ({ page, openEditor }) => {
  const project = await openEditor(PROJECT);
  const { panel, word, press, input } = partsOf(page);
  await word("coins").hover();
  await expect(panel.locator(".monaco-hover", { hasText: "In the purse." })).toBeVisible();

  await word(/^deck$/).click({ modifiers: ["ControlOrMeta"] });
  await expect(word("You")).toBeVisible();
  await expect(page.getByRole("treeitem", { selected: true })).toContainText("deck");
  await press("Alt+F12");
  await expect(word("wet")).toBeVisible();
  await page.getByRole("treeitem", { name: "deck" }).click();

  await word("mara").click();
  await press("Shift+F12");
  const uses = page.getByRole("listbox", { name: 'Uses of the character "mara"' }).getByRole("option");
  await expect(uses).toHaveCount(3);
  await uses.filter({ hasText: "wet" }).click();
  await word("wet").waitFor();

  await word("mara").click();
  await press("F2");
  await page.getByLabel("New name").fill("coins");
  await press("Enter");
  await expect(page.getByRole("dialog")).toContainText('There is already a variable called "coins".');
  await page.getByLabel("New name").fill("ines");
  await press("Enter");
  const state = () => [
    project.read(B),
    project.has("assets/cast/mara/wary.svg"),
    project.read("assets/cast/ines/wary.svg"),
  ];
  await expect.poll(state).toEqual([PROJECT[B].replace("mara", "ines"), false, SPRITE]);

  await expect(input).toBeFocused();
  await press("ControlOrMeta+z");
  await expect.poll(state).toEqual([PROJECT[B], true, ""]);
  await expect
    .poll(() => Object.keys(PROJECT).map((file) => project.read(file)))
    .toEqual(Object.values(PROJECT));

  await runFromPalette(page, "Fold every scene");
  await expect(word("wet")).toBeHidden();

  project.write("cast.yaml", "mara: [\n");
  await expect(page.getByRole("button", { name: /1 error/ })).toBeVisible();
  await press("F8");
  await expect(panel.getByRole("group", { name: "Script tools" })).toContainText("cast.yaml");
});
