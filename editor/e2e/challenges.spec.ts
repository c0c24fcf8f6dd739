import type { Page } from "@playwright/test";
import { expectAccessibleGame } from "./accessibility.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { pickWords, printed } from "./printed-puzzles.ts";
import { downloadFrom } from "./transfers.ts";
import { showView } from "./views.ts";

const SAMPLE = inRepository("sample-project");
const DATE = "2027-03-09";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();

/** The open screen passes axe, and needs no scrolling sideways on a phone. */
async function expectUsable(page: Page, name: string) {
  await expectAccessibleGame(page, ".menu");
  await page.setViewportSize({ width: 390, height: 800 });
  expect(await page.locator(".menu-page").evaluate((one) => one.scrollWidth - one.clientWidth), name).toBe(0);
  await page.setViewportSize({ width: 1280, height: 720 });
}

test("a player takes the daily challenge, climbs a floor, and finds the poems in the journal", async ({
  page,
  openGame,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.clock.setFixedTime(`${DATE}T12:00`);
  await openGame(SAMPLE);

  await expect(button(page, "About")).toBeInViewport({ ratio: 1 });
  const [first] = printed("--daily", DATE);
  await button(page, "Daily challenge").click();
  await button(page, "Begin").click();
  await expect(page.locator(".poem-tile")).toHaveText(first.offered);
  await expectUsable(page, "round");
  await pickWords(page, first);
  await page.reload();
  await button(page, "Daily challenge").click();
  await button(page, "Go on").click();
  await expect(page.getByText("Round 2")).toBeVisible();
  await button(page, "Give up").click();
  await button(page, "Give up").click();
  await expect(page.locator(".figures")).toContainText("Days in a row1");
  await expectUsable(page, "daily");

  await button(page, "Tower").click();
  await button(page, "Begin").click();
  await button(page, "Give up").click();
  await expect(button(page, "Floor 2")).toBeDisabled();
  await button(page, "Begin").click();
  await pickWords(page, printed("--floor", "1")[0]);
  await expect(page.getByText("Floor 1 is cleared.")).toBeVisible();
  await expectUsable(page, "tower");

  await button(page, "Workshop").click();
  await page.getByLabel("Title").fill("<b>Mine</b>");
  await button(page, "Put it on the shelf").click();
  const shared = await downloadFrom(page, button(page, "Share"));
  await button(page, "Remove").click();
  await page.locator(".menu input[type=file]").setInputFiles(shared.path);
  await expect(page.locator(".rows b")).toHaveText("<b>Mine</b>");
  await expectUsable(page, "workshop");
  await button(page, "Write freely").click();
  await page.getByLabel("Your poem").fill("The rain has found the stair again");
  await button(page, "Hand in").click();
  await button(page, "Continue").click();

  await expect(button(page, "Write freely")).toBeFocused();
  await button(page, "Journal").click();
  await expect(page.locator(".leaf")).toHaveCount(3);
  await page.getByRole("button", { name: "☆ Favourite" }).first().click();
  await expectUsable(page, "journal");
  await button(page, "Favourites").click();
  await expect(page.locator(".leaf .verse")).toHaveText("The rain has found the stair again");
  const card = await downloadFrom(page, button(page, "Save as a card"));
  expect(card.bytes.toString("latin1", 1, 4)).toBe("PNG");
  await button(page, "The archive").click();
  await expect(page.locator(".leaf")).toHaveCount(1);

  await button(page, "Assist mode").click();
  await page.getByRole("group", { name: "Fewer words" }).getByText("On").click();
  await button(page, "Tower").click();
  await button(page, "Begin").click();
  await expect(page.locator(".poem-tile")).toHaveCount(30);
  await button(page, "Leave for now").click();

  await button(page, "Poetic License").click();
  await page.getByRole("group", { name: "Ticking Clock" }).getByText("+4").click();
  await expect(page.getByText("Points: 4")).toBeVisible();
  await expectUsable(page, "licence");
  await button(page, "Close").click();
  await button(page, "New game").click();
  await page.locator(".story-screen").evaluate(async (screen: HTMLElement) => {
    for (let step = 0; step < 600 && !document.querySelector(".poem"); step++) {
      (document.querySelector<HTMLElement>(".option:enabled, .question button") ?? screen).click();
      await new Promise((done) => setTimeout(done));
    }
  });
  await expect(page.getByRole("timer")).toHaveText(/^(30|2\d) s$/);
});

test("the editor previews a floor and a date, and charts the tower", async ({ page, openEditor }) => {
  test.slow();
  await openEditor(SAMPLE);
  await showView(page, "Challenges");
  await page.getByLabel("Floor", { exact: true }).fill("90");
  await expect(page.getByRole("heading", { name: "The Cage Solvable" })).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText("Every floor has an answer")).toBeVisible({ timeout: 60_000 });
  await page.getByText("Daily", { exact: true }).click();
  await page.getByLabel("Date").fill(DATE);
  await expect(page.getByText(printed("--daily", DATE)[0].offered.join(" · "))).toBeVisible();
});

test("rushing and a bad run bring more words and their own lines, until a good poem ends the run", async ({
  page,
  openGame,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame({
    "project.yaml": "format: 1\ntitle: T\nstart: a\ntags: [dark]\nplayer: { text_speed: 0 }\n",
    "cast.yaml": "mara: {}\n",
    "challenges.yaml": "{}\n",
    "scenes/a.story":
      "== scene a\n@puzzle ode for mara\nRushed {{poem.rushed}}, lost {{poem.losses}}, won {{poem.wins}}.\n-> a\n",
    "puzzles/ode.yaml":
      "type: word_select\npick: 6\npool: [sun, noon, daisy, lamb, milk, joy, owl, bat, fog, ink]\n",
    "words/core.csv": `text,dark,flags\n${"sun noon daisy lamb milk joy ".replaceAll(" ", ",0,\n")}${"owl bat fog ink ".replaceAll(" ", ",0.8,\n")}grave,1,\nxyzzy,0.7,weird\n`,
    "tables/tastes.csv": "character,dark\nmara,1\n",
    "tables/modifiers.csv":
      "name,kind,effects,when\nSlow down,story,draw 1 weird,poem.rushed >= 1\nKinder,story,loved 1,poem.losses >= 2\n",
  });
  const tiles = page.locator(".poem-tile");
  const write = async (words: string, line: RegExp) => {
    await tiles.evaluateAll(async (all: HTMLElement[], texts) => {
      for (const text of texts) {
        all.find((tile) => tile.textContent === text)!.click();
        await new Promise((done) => setTimeout(done));
      }
    }, words.split(" "));
    await button(page, "Hand in").click();
    await button(page, "Continue").click();
    await expect(page.getByRole("log")).toHaveText(line);
    await page.keyboard.press("Enter");
  };
  const extras = tiles.filter({ hasText: /grave|xyzzy/ });

  await button(page, "New game").click();
  await expect(tiles).toHaveCount(10);
  await write("sun noon daisy lamb milk joy", /Rushed 1, lost 1/);
  await expect(extras).toHaveText(["xyzzy"]);
  await write("joy milk lamb daisy noon sun", /lost 2/);
  await expect(extras).toHaveCount(2);
  await write("grave xyzzy owl bat fog ink", /lost 0, won 1/);
  await expect(tiles).toHaveCount(11);
  await expect(extras).toHaveText(["xyzzy"]);
});
