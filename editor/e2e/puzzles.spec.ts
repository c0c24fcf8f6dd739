import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible, expectAccessibleGame } from "./accessibility.ts";
import { button, previewOf } from "./editor-page.ts";
import { exportGame } from "./exported-game.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { showView } from "./views.ts";

const TOUR = [
  "stairwell for luna",
  "sandwiches for rowan",
  "walk_to_the_door for milo",
  "moving_bus for sable",
  "fire_regulations for kai",
  "folded_page for luna",
  "seventh_poem",
  "only_for_you for wren",
];
const POEM = `The rain has found the stair again tonight.
I climb it with a pocket full of bread,
and under the door, a thread of yellow light,
and six warm voices arguing overhead.`;

/** The sample, started at a script that does nothing but play its puzzles. */
function exportTour(puzzles: string[]) {
  const folder = test.info().outputPath("project");
  cpSync(inRepository("sample-project"), folder, { recursive: true });
  const settings = join(folder, "project.yaml");
  writeFileSync(settings, readFileSync(settings, "utf8").replace(/^start: .*/m, "start: tour"));
  const steps = puzzles.map(
    (puzzle) => `@puzzle ${puzzle}\nGrade {{poem.grade}}, fondness {{luna.affinity}}.`,
  );
  writeFileSync(
    join(folder, "scenes/tour.story"),
    `== ending tour\n@background clubroom\n${steps.join("\n")}\n`,
  );
  return exportGame(folder, test.info().outputPath("game"));
}

async function expectUsable(page: Page) {
  await expectAccessibleGame(page, ".poem");
  await expect(page.locator(".poem > footer button").last()).toBeInViewport({ ratio: 1 });
}

for (const [device, options] of [
  ["a desktop", { viewport: { width: 1280, height: 720 }, hasTouch: false }],
  ["a phone", { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true }],
] as const) {
  test.describe(`on ${device}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("all seven puzzles are played, saved midway and graded", async ({ page }) => {
      test.slow();
      const tap = options.hasTouch ? "tap" : "click";
      const press = (name: string) => button(page, name)[tap]();
      const tiles = page.locator(".poem-tile");
      const pick = async (...words: string[]) => {
        for (const word of words)
          await page
            .getByRole("button", { name: new RegExp(`^${word}\\b`) })
            .and(tiles)
            [tap]();
      };
      const handIn = async (text: string | RegExp, grade: RegExp) => {
        await expectUsable(page);
        await press("Hand in");
        await expect(page.locator("article")).toContainText(text);
        const stamped = (await page.locator(".poem-stamp b").textContent())!;
        expect(stamped).toMatch(grade);
        if (grade.test("F")) await expectUsable(page);
        await press("Continue");
        await expect(page.getByRole("log")).toContainText(`Grade ${stamped},`);
        await page.keyboard.press("Enter");
        if (!(await page.locator(".poem").isVisible())) await page.keyboard.press("Enter");
      };
      await page.goto(exportTour(TOUR));
      await press("New game");

      await pick("shadow", "light", "moon", "tide");
      await expect(page.locator(".picked-combos")).toContainText("Oxymoron");
      await expect(button(page, "Hand in")).toBeDisabled();
      await page.reload();
      await press("Continue");
      await expect(page.getByRole("status").filter({ hasText: "Pick" })).toHaveText("Pick 4 more words");
      await tiles.first().focus();
      while (await button(page, "Hand in").isDisabled()) {
        if ((await page.locator(":focus").getAttribute("aria-pressed")) === "false")
          await page.keyboard.press("Enter");
        await page.keyboard.press(
          (await page
            .locator(":focus")
            .evaluate(
              (tile) =>
                (tile.nextElementSibling as HTMLElement).offsetTop > (tile as HTMLElement).offsetTop + 9,
            ))
            ? "ArrowDown"
            : "ArrowRight",
        );
      }
      const poem = page.getByRole("group", { name: "Your poem" });
      await poem.getByText("moon", { exact: true }).press("Enter");
      await page.keyboard.press("ArrowLeft");
      await handIn(/shadow moon\s*light/, /[SABCDF]/);

      const strips = page.locator(".strips button");
      const order = ["Somebody was up", "crusts", "I said", "platform", "hungry", "A week later", "folded"];
      for (const [place, text] of order.entries()) {
        if ((await strips.nth(place).textContent())!.includes(text)) continue;
        const strip = strips.filter({ hasText: text });
        if (options.hasTouch) for (const target of [strip, strips.nth(place)]) await target.tap();
        else await strip.dragTo(strips.nth(place));
      }
      await handIn("heating.Somebody cut", /S/);

      await pick("morning", "silver", "orchard", "smoke", "and", "salt", "bread", "of", "crow", "lullaby");
      await handIn("I took the morning down the line,", /[SA]/);

      await pick("train", "bread", "rain", "thread", "key", "sea");
      await expect(page.getByRole("button", { name: "End of line 3, rain, rhyme" })).toBeVisible();
      await handIn("rubbed out by the rain", /[SA]/);

      for (const word of ["fire", "ancient", "maps", "burn", "green", "light", "garden,", "quarrel."])
        await press(word);
      await handIn("ancient maps burn", /[SABC]/);

      const field = page.getByRole("textbox");
      await field.fill("for the cold rain and a dark ocean");
      await press("Fold it over");
      await expect(page.getByText("other people's coats")).toBeVisible();
      await field.fill("the bell");
      await expect(button(page, "Fold it over")).toBeDisabled();
      await field.fill("bury the moon in a quiet garden");
      await expectUsable(page);
      await field.press("Enter");
      await field.fill("a letter full of grief");
      await field.press("Enter");
      await handIn("The horse had been standing", /[SAB]/);

      await field.fill(POEM);
      await expect(page.locator(".margin").first()).toHaveText("10A");
      await handIn("six warm voices", /[SAB]/);

      await expect(button(page, "kaleidoscope")).toBeAttached();
      await expect(button(page, "cornerstone")).toHaveCount(0);
      await expectUsable(page);
      await press("Skip for a C");
      await expect(page.getByRole("log")).toContainText("Grade C,");
    });
  });
}

test("a game ships only the puzzles' code that it uses", () => {
  exportGame(inRepository("plugins/poetry/fixtures/five-words"), test.info().outputPath("plain"));
  expect(readdirSync(test.info().outputPath("plain"))).not.toContain("puzzles");

  const folder = test.info().outputPath("project");
  cpSync(inRepository("plugins/poetry/fixtures/five-words"), folder, { recursive: true });
  cpSync(inRepository("sample-project/puzzles/sandwiches.yaml"), join(folder, "puzzles/sandwiches.yaml"));
  exportGame(folder, test.info().outputPath("game"));
  const scripts = readdirSync(test.info().outputPath("game/puzzles")).filter((name) => name.endsWith(".js"));
  expect(scripts).toEqual(["line-arrange.js", "poetry.js"]);
});

test("a poem sets the variables of the story, and a form edits its puzzle", async ({ page, openEditor }) => {
  const project = await openEditor({
    "project.yaml":
      "format: 1\ntitle: T\nstart: a\ntags: [dark, bright]\nplayer: { text_speed: 0 }\nstats: { affinity: 0 }\n",
    "cast.yaml": "mara: { name: Mara }\n",
    "scenes/a.story":
      "== ending a\n@puzzle first for mara\nGrade {{poem.grade}}, {{mara.affinity}}, {{poem.word}}.\n",
    "puzzles/first.yaml": "type: word_select # the first\npick: 2\npool: [owl, grave, sun, daisy]\n",
    "words/core.csv": "text,dark,bright\nowl,0.8,0\ngrave,1,0\nsun,0,1\ndaisy,0,0.8\n",
    "tables/tastes.csv": "character,dark,bright\nmara,1,0.1\n",
  });
  const game = previewOf(page);
  for (const name of ["owl", "grave", "Hand in"]) await button(game, name).last().click();
  await expect(game.locator(".poem-stamp b")).toHaveText("S");
  await button(game, "Continue").click();
  await expect(game.getByRole("log")).toHaveText("Grade S, 15, grave.");

  await showView(page, "Puzzles");
  await page.getByLabel("Pick", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect.poll(() => project.read("puzzles/first.yaml")).toContain("# the first\npick: 3\n");
  await button(page, "Add a puzzle").click();
  await page.getByRole("menuitem", { name: /^Line arrange/ }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("Two cups");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "two_cups" })).toBeVisible();
  await expect.poll(() => project.has("puzzles/two_cups.yaml")).toBe(true);
  // Plain lines and lines with details may be mixed, and each can be edited.
  project.write(
    "puzzles/two_cups.yaml",
    "type: line_arrange\nlines:\n  - One\n  - { text: Two, opener: true }\n  - Three\n",
  );
  await page.getByRole("textbox", { name: "Line 3" }).fill("Free");
  await page.getByRole("group", { name: "Line 2" }).getByRole("textbox", { name: "Text" }).fill("Too");
  await expect
    .poll(() => project.read("puzzles/two_cups.yaml"))
    .toContain("{ text: Too, opener: true }\n  - Free\n");
  await expectAccessible(page);
});
