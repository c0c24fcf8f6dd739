import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { previewOf, runFromPalette } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { showView } from "./views.ts";

const SETTINGS = "# Mine.\nformat: 1\ntitle: Ferry # for now\nstart: quay\nplayer: { text_speed: 0 }\n";
const BLANK = { "project.yaml": SETTINGS, "scenes/a.story": "== scene quay\n" };

/** What both writers make, one by mouse and one by keyboard. */
const STORY = `== scene quay
mara: Note: bring \\@once a *ticket*
* Smile
  @set mara.trust += 2
* Shrug
@offer dates
-> ending

== date picnic
@with mara
@when mara.trust >= 2
\\* // Sandwiches.

== ending alone

== ending together
@when visits(picnic) >= 1
`;

function partsOf(page: Page) {
  const inspector = page.getByRole("region", { name: "Inspector" });
  return {
    inspector,
    game: previewOf(page),
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    submit: inspector.getByRole("button", { name: "Add", exact: true }),
    picker: (name: string) => inspector.getByRole("combobox", { name, exact: true }),
    text: inspector.getByRole("textbox", { name: "Text" }),
    beat: (words: string) =>
      inspector.getByRole("listitem").filter({ hasText: words }).getByRole("button").first(),
  };
}

const nodesOf = (script: string) =>
  script
    .split(/^(?===)/m)
    .map((node) => node.trim())
    .sort();

test("a story with a condition, a date and two endings is made by mouse and forms", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(BLANK);
  const { inspector, game, button, submit, picker, text, beat } = partsOf(page);
  async function add(opener: string, ...path: string[]) {
    await button(opener).click();
    for (const name of path) await page.getByRole("menuitem", { name, exact: true }).click();
  }
  async function pick(name: string, option: string, typed = "") {
    await picker(name).click();
    await page.getByRole("combobox", { name: `Find: ${name}` }).fill(typed);
    await page.getByRole("dialog", { name }).getByRole("option", { name: option }).click();
  }
  async function name(opener: string, answer: string) {
    await button(opener).click();
    await page.getByRole("dialog").getByLabel("Name").fill(answer);
    await page.getByRole("dialog").getByRole("button", { name: "Add" }).click();
  }
  async function details(node: string) {
    await page.getByRole("treeitem", { name: node }).click();
    await expect(inspector.getByRole("heading")).toHaveText(node);
    await inspector.getByRole("radio", { name: "Details" }).click();
  }

  await showView(page, "Cast");
  await name("Add a character", "Mara");
  await page.getByRole("textbox", { name: "Colour", exact: true }).fill("mauve");
  await expect(page.getByText(/^This must be a colour, such as/)).toBeVisible();
  await page.getByRole("textbox", { name: "Pronouns" }).fill("she/her");
  await expectAccessible(page);
  await showView(page, "Project");
  await page.getByRole("tab", { name: "Stats" }).click();
  await name("Add a stat", "trust");
  await page.getByRole("textbox", { name: "Highest" }).fill("-1");
  await expect(page.getByText("must not be below")).toBeVisible();
  await page.getByRole("textbox", { name: "Highest" }).fill("10");
  await expect
    .poll(() => project.read("project.yaml"))
    .toBe(`${SETTINGS}stats:\n  trust: { start: 0, min: 0, max: 10 }\n`);

  await add("Add a beat", "Dialogue");
  await text.fill("Note: bring @once a *ticket*");
  await add("Add a beat", "Option");
  await expect(text).toHaveValue("…");
  await text.fill("Shrug");
  await pick("Leads to", "New date picnic", "picnic");
  await pick("Leads to", "New ending together", "together");
  await pick("Leads to", "New ending alone", "alone");
  await pick("Leads to", "What follows the choice");
  await add("Add below", "Option");
  await expect(text).toHaveValue("…");
  await text.fill("Smile");
  await add("Add inside", "Change a variable");
  await expect(submit).toBeDisabled();
  await pick("Variable", "mara.trust");
  await inspector.getByRole("textbox", { name: "Value" }).fill("2");
  await submit.click();
  await beat("Smile").dragTo(beat("Shrug"), { targetPosition: { x: 60, y: 2 } });
  await add("Add a beat", "Go to a scene");
  await pick("Scene", "The ending that applies");
  await submit.click();

  await details("picnic");
  await pick("Partner", "Mara");
  await button("Add a requirement").click();
  await pick("What to check", "mara.trust");
  await inspector.getByRole("textbox", { name: "Value" }).fill("2");
  await expectAccessible(page);
  await add("Add a beat", "Narration");
  await text.fill("* // Sandwiches.");
  await details("together");
  await button("Add a requirement").click();
  await pick("What to check", "Visits to a scene");
  await pick("Visited scene", "picnic");
  await details("quay");
  await add("Add a beat", "More", "Offer a pool");
  await pick("Pool", "dates");
  await submit.click();
  await expect.poll(() => nodesOf(project.read("scenes/a.story"))).toEqual(nodesOf(STORY));

  await page.getByRole("button", { name: /^Restart/ }).click();
  await expect(game.getByRole("log")).toContainText("Note: bring @once a *ticket*");
  await game.getByRole("button", { name: "Next" }).click();
  await game.getByRole("button", { name: "Smile" }).click();
  await game.getByRole("button", { name: "picnic" }).click();
  await expect(game.getByRole("log")).toContainText("* // Sandwiches.");
  await game.getByRole("button", { name: "Next" }).click();
  await expect(game.getByRole("heading", { name: "together" })).toBeVisible();
});

test("the same story is made by keyboard alone", async ({ page, openEditor }) => {
  const project = await openEditor(BLANK);
  const { inspector, game, button, submit, picker, text, beat } = partsOf(page);
  const { keyboard } = page;
  const command = (typed: string) => runFromPalette(page, typed);
  async function tabTo(target: Locator) {
    await target.waitFor();
    const way = () =>
      target.evaluate((element) => {
        if (element === document.activeElement) return "";
        return element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING
          ? "Shift+Tab"
          : "Tab";
      });
    for (let key = await way(), left = 30; key && left > 0; key = await way(), left--)
      await keyboard.press(key);
    await expect(target).toBeFocused();
  }
  async function press(target: Locator) {
    await tabTo(target);
    await keyboard.press("Enter");
  }
  async function write(field: Locator, words: string) {
    await expect(field).toBeFocused();
    await keyboard.type(words);
  }
  async function pick(name: string, typed: string, option = typed) {
    await tabTo(picker(name));
    await keyboard.type(typed);
    const list = page.getByRole("dialog", { name });
    const place = (await list.getByRole("option").allTextContents()).findIndex((label) =>
      label.includes(option),
    );
    for (let step = 0; step < place; step++) await keyboard.press("ArrowDown");
    await expect(list.getByRole("option", { selected: true })).toContainText(option);
    await keyboard.press("Enter");
    await expect(picker(name)).toBeFocused();
  }
  async function details(node: string) {
    await command(node);
    await expect(inspector.getByRole("heading")).toHaveText(node);
    await command("Edit the scene's title");
    await expect(button("Add a beat")).toBeFocused();
  }
  const value = inspector.getByRole("textbox", { name: "Value" });

  await expect(inspector.getByRole("heading")).toHaveText("quay");
  await command("Edit the stats");
  await expect(button("Add a stat")).toBeFocused();
  await keyboard.press("Enter");
  await write(page.getByRole("dialog").getByLabel("Name"), "trust\n");
  await expect(page.getByRole("heading", { name: "trust" })).toBeVisible();

  await command("Add a beat: Narration");
  await write(text, "Note: bring @once a *ticket*");
  await pick("Speaker", "Mara", "Add Mara to the cast");
  await command("Add a beat: Option");
  await write(text, "Shrug");
  await pick("Leads to", "picnic", "New date");
  await pick("Leads to", "together", "New ending");
  await pick("Leads to", "alone", "New ending");
  await pick("Leads to", "What follows");
  await press(text);
  await write(text, "Smile");

  await command("Add a beat: Change a variable");
  await pick("Variable", "mara.trust");
  await tabTo(value);
  await keyboard.type("2\n");
  await expect(beat("goes up by 2")).toBeFocused();
  for (const key of ["Alt+ArrowRight", "ArrowUp", "Alt+ArrowUp"]) await keyboard.press(key);
  await expect(beat("Smile")).toBeFocused();
  await command("Add a beat: Offer a pool");
  await pick("Pool", "dates");
  await press(submit);
  await command("Add a beat: Go to a scene");
  await pick("Scene", "The ending");
  await press(submit);
  await press(beat("Go to"));
  await expectAccessible(page);

  await details("picnic");
  await pick("Partner", "Mara");
  await press(button("Add a requirement"));
  await pick("What to check", "mara.trust");
  await tabTo(value);
  await keyboard.type("2");
  await command("Add a beat: Narration");
  await write(text, "* // Sandwiches.");
  await details("together");
  await press(button("Add a requirement"));
  await pick("What to check", "Visits");
  await pick("Visited scene", "picnic");
  await expect.poll(() => nodesOf(project.read("scenes/a.story"))).toEqual(nodesOf(STORY));

  await command("Restart the preview");
  await expect(game.getByRole("log")).toContainText("Note: bring");
  await keyboard.press("Shift+F6");
  await expect(page.locator("[data-panel-id=web] iframe")).toBeFocused();
  await keyboard.press("Enter");
  await expect(game.getByRole("button", { name: "Smile" })).toBeFocused();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await expect(game.getByRole("heading", { name: "alone" })).toBeVisible();
});

test("forms keep the caret, the comments and the script whole, in a node of 5,000 lines", async ({
  page,
  openEditor,
}) => {
  const lines = Array.from({ length: 5000 }, (_, index) =>
    index % 10 ? `mara:  Line ${index}.` : `* Option ${index} @tease`,
  );
  const script = `== scene quay\n// Keep me.\n@set coins  +=  1\n${lines.join("\n")}\nThe last line. @if coins > 1\n@end\n`;
  const settings = `${SETTINGS}variables:\n  coins: 3 # gold\noption_kinds: { tease: {} }\n`;
  const project = await openEditor({
    "project.yaml": settings,
    "cast.yaml": "mara: { name: Mara }\n",
    "scenes/a.story": script,
  });
  const { inspector, button, text, beat } = partsOf(page);
  const { keyboard } = page;
  const written = () => project.read("scenes/a.story");

  await test.step("half a formula never reaches the script", async () => {
    await beat("coins").click();
    await inspector.getByRole("textbox", { name: "Value" }).press("End");
    await keyboard.type("0 +");
    await expect(inspector.getByText("Something is missing")).toBeVisible();
    await expect.poll(written).toBe(script.replace("+=  1", "+=  10"));
    await keyboard.press("Escape");
    await keyboard.press("ControlOrMeta+Z");
  });

  await test.step("typing in the middle of a far line, while the file changes on disk", async () => {
    for (const key of ["End", "ArrowUp", "Enter"]) await keyboard.press(key);
    await expect(text).toBeFocused();
    expect(await inspector.getByRole("listitem").count()).toBeLessThan(40);
    for (let step = 0; step < "line.".length; step++) await keyboard.press("ArrowLeft");
    await keyboard.type("{{coins}} ");
    await expect.poll(written).toBe(script.replace("last line", "last {{coins}} line"));
    project.write("scenes/a.story", written().replace("// Keep me.", "// Keep me.\nA new first line."));
    await expect(inspector.getByRole("listitem").first()).toHaveAttribute("aria-setsize", "5004");
    await keyboard.type("@once ");
    await expect.poll(written).toContain("\nThe last {{coins}} \\@once line. @if coins > 1\n");
  });

  await test.step("a note is added to a beat", async () => {
    await button("Add a note").click();
    await keyboard.type("Too sudden?");
    await expect.poll(written).toContain("\n// Too sudden?\nThe last");
  });

  await test.step("deleting says where a variable is used, and a template is one undo step", async () => {
    await showView(page, "Project");
    await button("Delete coins").click();
    await expect(page.getByRole("dialog")).toContainText(/used 3 times.*quay/);
    await button("Cancel").click();
    await page.getByLabel("Is remembered").selectOption("In every game");
    await expect
      .poll(() => project.read("project.yaml"))
      .toContain("coins: { start: 3, keep: profile } # gold");
    await button("Undo").click();
    await page.getByRole("tab", { name: "Systems" }).click();
    await page.getByRole("group", { name: "Gifts" }).getByRole("button", { name: "Add" }).click();
    await expect.poll(() => project.has("scenes/systems/mara_gifts.story")).toBe(true);
    await keyboard.press("ControlOrMeta+Z");
    await expect.poll(() => project.has("scenes/systems/mara_gifts.story")).toBe(false);
    await page.getByRole("tab", { name: "Settings" }).click();
    await button("Remove tease").click();
    await expect(page.getByText("is on 500 options, the first in quay").first()).toBeVisible();
    await page.getByRole("textbox", { name: "Title" }).pressSequentially("No. 9: ");
    await expect.poll(() => project.read("project.yaml")).toBe(settings.replace("Ferry", '"No. 9: Ferry"'));
    await expectAccessible(page);
  });
});
