import { existsSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessibleGame } from "./accessibility.ts";
import { button, previewOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { pickWords, printed } from "./printed-puzzles.ts";
import { downloadFrom } from "./transfers.ts";

/** Reads on inside the page, taking first options and skipping puzzles, until it shows some words. */
async function playUntil(page: Page, words: string) {
  await page.evaluate(async (wanted) => {
    while (!document.querySelector(".story-screen")!.textContent.includes(wanted)) {
      const buttons = [...document.querySelectorAll<HTMLElement>(".story-screen button:enabled")];
      const onward = buttons.find(
        (one) => one.matches(".option") || ["OK", "Skip for a C"].includes(one.textContent),
      );
      (onward ?? document.querySelector<HTMLElement>(".story-screen")!).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, words);
}

const SAMPLE = inRepository("sample-project");
const DATE = "2027-03-09";

test("a player finishes the sample, is remembered and awarded in New Game+, and plays the hub's challenges", async ({
  page,
  openGame,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.setFixedTime(`${DATE}T12:00`);
  await openGame(SAMPLE);
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "New Game+")).toBeHidden();
  await button(page, "New game").click();
  await playUntil(page, "1 of 12 endings found");
  await expect(page.getByRole("status")).toContainText("Handed In");

  await page.reload();
  await button(page, "New Game+").click();
  await expect(page.getByRole("status")).toHaveText("Achievement: Second Draft");
  await playUntil(page, "You had them by June, last time.");
  await playUntil(page, "I have kept your 4 letters.");
  await playUntil(page, "A stub of pencil");

  await playUntil(page, "Sit at the desk");
  await button(page, "Sit at the desk for a while").click();
  await button(page, "Try today's exercise from the noticeboard").click();
  await button(page, "Begin").click();
  await pickWords(page, printed("--daily", DATE)[0]);
  await expect(page.getByText("Round 2")).toBeVisible();
  await button(page, "Leave for now").click();
  await button(page, "Close").click();
  await button(page, "Go up the other tower, the one with a hundred floors").click();
  await button(page, "Begin").click();
  await pickWords(page, printed("--floor", "1")[0]);
  await expect(page.getByText("Floor 1 is cleared.")).toBeVisible();
  await button(page, "Close").click();

  const screens = {
    "Leaf through your notebook": "Journal",
    "Write something that nobody asked for": "Workshop",
    "Apply for a poetic licence": "Poetic License",
    "Ask for an easier time of it": "Assist mode",
  };
  for (const [option, name] of Object.entries(screens)) {
    await button(page, option).click();
    await expect(page.getByRole("heading", { name, level: 2 })).toBeVisible();
    await button(page, "Close").click();
  }
  await expect(page.getByText("Achievement: Second Draft")).toBeHidden();
  await button(page, "Count your laurels").click();
  const card = (title: string) => page.getByRole("listitem").filter({ hasText: title });
  await expect(card("Second Draft").getByRole("img", { name: "Earned", exact: true })).toBeVisible();
  await expect(card("Higher Than Room Nine")).toContainText("1 / 10");
  await expect(card("A secret").first()).toBeVisible();
  await expectAccessibleGame(page);
});

const SETTINGS = "format: 1\ntitle: Bells\nstart: start\n";
const BELLS = {
  "project.yaml": `${SETTINGS}variables:
  rung: { start: 0, keep: profile }
player: { text_speed: 0, glitch: { name: Nobody } }
`,
  "cast.yaml": "mara: { name: Mara }",
  "scenes/a.story":
    "== ending start\nRung {{rung}}.\n@set rung += 1\n@set glitch.level = 10\nmara: Now {{rung}}, says {{mara}}.\nBye.\n",
};

test("the profile counts a line once, adds up over two tabs and moves to another browser, and glitches only show", async ({
  page,
  context,
  openGame,
}) => {
  const line = page.getByRole("log");
  await openGame(BELLS);
  await button(page, "New game").click();
  await page.keyboard.press("F5");
  await button(page, "Next").click();
  await expect(line).toHaveText("NobodyNow 1, says Nobody.");
  await expect(line).toHaveCSS("animation-name", "glitch-flicker");
  await page.keyboard.press("l");
  await expect(page.getByText("Now 1, says Mara.")).toBeVisible();
  await button(page, "Settings").last().click();
  const topOf = async (name: string) => (await button(page, name).last().boundingBox())!.y;
  expect(await topOf("Load")).toBeLessThan(await topOf("History"));
  await page.getByRole("switch", { name: "Reduce motion" }).click();
  await button(page, "Close").click();
  await expect(line).toHaveCSS("animation-name", "none");

  await page.keyboard.press("PageUp");
  await expect(line).toHaveText("Rung 0.");
  await button(page, "Next").click();
  await page.keyboard.press("F9");
  await expect(line).toHaveText("Rung 1.");
  await button(page, "Next").click();
  await expect(line).toContainText("Now 1,");

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "New game").click();
  await button(other, "Next").click();
  await expect(other.getByRole("log")).toContainText("Now 2,");
  await other.close();
  await page.keyboard.press("PageUp");
  await expect(line).toHaveText("Rung 2.");

  await page.reload();
  await button(page, "Load").click();
  const file = await downloadFrom(page, button(page, "Export my progress"));
  await page.evaluate("localStorage.clear()");
  await page.reload();
  await button(page, "New game").click();
  await expect(line).toHaveText("Rung 0.");
  await button(page, "Menu").click();
  await button(page, "Load").click();
  await page.locator("input[type=file]").setInputFiles(file.path);
  await button(page, "Replace my progress with this file's").click();
  await button(page, "Continue").click();
  await expect(line).toHaveText("Rung 2.");
});

test("a game that uses none of it holds none of its code, and has no New Game+", async ({
  page,
  openGame,
}, info) => {
  await openGame({ "project.yaml": SETTINGS, "scenes/a.story": "== ending start\nBye.\n" }, "plain");
  expect(existsSync(info.outputPath("plain", "puzzles"))).toBe(false);
  const parts = ["long-game.js", "achievements.js", "glitch.js"].map((name) =>
    readFileSync(inRepository(`dist/editor/player/puzzles/${name}`), "utf8"),
  );
  const player = readFileSync(info.outputPath("plain", "player.js"), "utf8");
  for (const sign of [
    "New Game+",
    "game.plus",
    "profile.endings",
    "undone",
    "paid",
    "puzzleRules",
    "writes",
    "chievement",
    "glitch",
  ]) {
    expect(parts.join("").includes(sign), `${sign} in a part`).toBe(true);
    expect(player.includes(sign), `${sign} in the player`).toBe(false);
  }
  await button(page, "New game").click();
  await playUntil(page, "The End");
  await expect(button(page, "Play again")).toBeVisible();
  await expect(button(page, "New Game+")).toBeHidden();
});

test("the Endings board shows a chain of playthroughs, and the preview plays it", async ({
  page,
  openEditor,
}) => {
  await openEditor({
    "project.yaml": `${SETTINGS}variables:\n  seal: { start: false, keep: profile }\nplayer: { text_speed: 0 }\n`,
    "tables/achievements.csv": "id,title,when,reward\nback,Back Again,game.plus > 0,seal = true\n",
    "scenes/a.story": `== scene start
* Leave
  -> gone
* Stay @if profile.endings > 0
  -> home
== ending gone
@title Gone
Bye.
== ending home
Welcome.
Found {{profile.endings}}, sealed {{seal}}.
`,
  });
  await page.getByRole("button", { name: "2 of 2 endings reachable" }).click();
  await expect(page.getByText("On a later playthrough: New Game+ after Gone")).toBeVisible();
  await button(page, "Play the route to home").click();
  const game = previewOf(page);
  await expect(game.getByRole("status")).toHaveText("Achievement: Back Again");
  await game.getByRole("button", { name: "Next" }).click();
  await expect(game.getByRole("log")).toHaveText(/Found 1, sealed (true|yes)\./);
});
