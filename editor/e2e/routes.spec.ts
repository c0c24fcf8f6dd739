import { expectAccessible } from "./accessibility.ts";
import { button, panelOf, previewOf } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";

const SETTINGS =
  "format: 1\ntitle: Ferry\nstart: quay\nplayer: { text_speed: 0 }\nstats:\n  trust: { min: 0, max: 10 }\n";
const SCRIPT = `== scene quay
@status done
@draw guests
* Wait
* Help
  @set mara.trust += 5
* Confess @if mara.trust > 8
-> ending
== scene cat
@pool guests
== scene dog
@pool guests
== ending together
@when mara.trust >= 5
mara: Trust is {{mara.trust}}.
Together at last.
== ending alone
Alone.
`;
const PROJECT = {
  "project.yaml": SETTINGS,
  "cast.yaml": "mara: { name: Mara }\n",
  "scenes/a.story": SCRIPT,
  "tables/guests.csv": "node,weight\ncat,1\ndog,0\n",
};

test("play from here arrives by a real route, which can be stepped back through, bookmarked and kept as a test", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const game = previewOf(page);
  const timeline = panelOf(page, "timeline");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(timeline).toContainText("needs mara.trust > 8; mara.trust is 0");

  await page.getByRole("treeitem", { name: /together/ }).click();
  await page.getByRole("button", { name: "From here" }).click();
  await expect(game.getByRole("log")).toContainText("Trust is 5.");
  await expect(timeline.getByRole("row", { name: /mara.trust: 0 → 5/ })).toBeVisible();
  await expect(page.locator("[data-panel-id=map] [data-current]")).toContainText("together");
  await expectAccessible(page);

  await timeline.getByRole("button", { name: "Bookmarks" }).click();
  await page.getByRole("menuitem", { name: "Bookmark this moment…" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("The end");
  await page.keyboard.press("Enter");
  await timeline.getByRole("button", { name: "Record as a route test" }).click();
  await page.getByRole("checkbox", { name: "mara.trust == 5" }).check();
  await page.getByRole("button", { name: "Save the test" }).click();
  await expect(page.getByRole("button", { name: "1 test passes" })).toBeVisible();
  await expect.poll(() => project.read("routes/To_together.yaml")).toContain("choose: Help");

  await timeline.getByRole("row", { name: /Help/ }).getByRole("button").click();
  await expect(game.getByRole("button", { name: "Wait" })).toBeVisible();
  project.write("scenes/a.story", SCRIPT.replace("* Help", "* Help her").replace("+= 5", "+= 6"));
  await expect(game.getByRole("button", { name: "Help her" })).toBeVisible();
  await timeline.getByRole("button", { name: "Bookmarks" }).click();
  await page.getByRole("menuitem", { name: "The end" }).click();
  await expect(game.getByRole("log")).toContainText("Trust is 6.");
  await page.getByRole("button", { name: "1 test fails" }).click();
  await expect(page.getByText("Expected mara.trust == 5, but mara.trust is 6.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Variables" }).click();
  await expect(page.getByRole("button", { name: "mara.trust: 0 → 6, by scenes/a.story:6" })).toBeVisible();
});

test("the boards follow edits: verdicts, charts, the heat map and the audit", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor(PROJECT);
  const view = panelOf(page, "routes");
  await page.getByRole("button", { name: "2 of 2 endings reachable" }).click();
  await expect(view).toContainText("This option can never be taken");
  project.write("project.yaml", SETTINGS.replace("max: 10", "max: 4"));
  await expect(view).toContainText("Needs mara.trust 5; no route gives more than 4");
  await expect(page.getByRole("button", { name: "1 of 2 endings reachable" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("treeitem", { name: /together/ }).click();
  await page.getByRole("button", { name: "From here" }).click();
  await expect(
    page.getByText(/No route leads here: needs mara.trust 5.*default values/).first(),
  ).toBeVisible();

  await page.getByRole("button", { name: "1 of 2 endings reachable" }).click();
  await view.getByRole("tab", { name: "Simulation" }).click();
  await expect(view.getByRole("table", { name: "Ending odds" })).toContainText("alone100%");
  const draws = view.getByRole("table", { name: "Draws from guests" });
  await expect(draws.getByRole("columnheader")).toHaveText(["Choices made", "cat"]);
  project.write("tables/guests.csv", "node,weight\ncat,0\ndog,1\n");
  await expect(draws.getByRole("columnheader")).toHaveText(["Choices made", "dog"]);
  await expect(view.locator("svg.recharts-surface")).toHaveCount(4);
  await expectAccessible(page);

  await view.getByRole("tab", { name: "Audit" }).click();
  await expect(view).toContainText("1 of 1 item done");
  await view.getByRole("button", { name: "Plan an item" }).click();
  await page.getByRole("textbox", { name: "Title" }).fill("The storm");
  await page.getByRole("checkbox", { name: "quay" }).check();
  await button(page, "Save").click();
  await expect(view.getByRole("region", { name: "Next" })).toContainText("The storm");
  project.write("scenes/a.story", SCRIPT.replace("* Wait", "// TODO: rain\n* Wait"));
  await expect(view.getByRole("region", { name: "Next" })).toContainText("Marked done, but it has a TODO.");
  await expect(view).toContainText("Waits for: quay");
  await view.getByRole("combobox", { name: "Status of quay" }).selectOption("Draft");
  await expect.poll(() => project.read("scenes/a.story")).toContain("@status draft");
  await view.getByRole("checkbox", { name: "No long wait" }).click();
  await expect(view).toContainText("No breach in 300");
  await expectAccessible(page);

  await view.getByRole("tab", { name: "Simulation" }).click();
  await view.getByRole("button", { name: "Heat map" }).click();
  await expect(panelOf(page, "map").getByText("100%").first()).toBeVisible();

  project.write("scenes/a.story", "== ending quay\n-> quay @if mara.trust == 0\n");
  await page.getByRole("button", { name: "0 of 1 ending reachable" }).click();
  await view.getByRole("tab", { name: "Simulation" }).click();
  await expect(view.getByRole("region", { name: "Stopped by an error" })).toContainText(
    "in 1,000 playthroughs",
  );
});
