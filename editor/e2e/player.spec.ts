import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessibleGame } from "./accessibility.ts";
import { button } from "./editor-page.ts";
import { codeOf } from "./manual.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { downloadFrom } from "./transfers.ts";

const svg = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="90"><rect width="60" height="90" fill="${fill}"/></svg>`;
const sound = readFileSync(inRepository("sample-project/assets/sounds/bell.mp3"));

const SCRIPT = `== scene start
@background red
@music first
mara: </script><b>Hello</b>, says {{mara}}.
@ask you.name Who are you?
@sound bell
@music second
@background blue
mara: Welcome, [i]{{you}}[/i].
* Never @if coins > 5 @locked
* Wink @flirt
  @picture kiss
  A picture.
* Leave
Almost over.
-> done
== ending done
@title All Done
Goodbye.
`;

const PROJECT = {
  "project.yaml":
    'format: 1\ntitle: "A </title> game"\nstart: start\nvariables: { coins: 0 }\nplayer: { text_speed: 0 }\n',
  "cast.yaml": `mara: { color: "#d98e73", expressions: [calm], presentations: { feminine: { name: Mara }, masculine: { name: Marek } } }
you: { player: true, name: Ash }`,
  "scenes/a.story": SCRIPT,
  "assets/backgrounds/red.svg": svg("#ff0000"),
  "assets/backgrounds/Blue.svg": svg("#0000ff"),
  "assets/packs/ink #1/backgrounds/blue.svg": svg("#000080"),
  "assets/cast/mara/calm.svg": svg("#00ff00"),
  "assets/cast/mara/masculine/calm.svg": svg("#ffff00"),
  "assets/pictures/kiss.svg": svg("#ff00ff"),
  "assets/music/first.mp3": sound,
  "assets/music/second.mp3": sound,
  "assets/sounds/bell.mp3": sound,
};

const line = (page: Page) => page.getByRole("log");

/** The colour on screen at a share of the width, a third of the way down. */
async function colorAt(page: Page, share: number) {
  const { width, height } = page.viewportSize()!;
  const shot = await page.screenshot({ clip: { x: width * share, y: height / 3, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d")!;
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...shot],
  );
}

/** Notes each file that starts to sound, and counts the frames that the page asks for. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    const seen = Object.assign(window, { played: [] as string[], frames_: 0 });
    const play = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "play")!.value;
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener("playing", () => seen.played.push(this.src.split("/").at(-1)!), { once: true });
      return play.call(this);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      seen.frames_++;
      return request(callback);
    };
  });
  return () => page.evaluate<string[]>("played.toSorted()");
}

test.use({ viewport: { width: 1024, height: 768 }, offline: true });

test("an export plays from file:// by keyboard, with pictures and sound, and rests when nothing moves", async ({
  page,
  openGame,
}) => {
  const played = await listen(page);
  await openGame(PROJECT);
  await expect(page).toHaveTitle("A </title> game");
  await expect(button(page, "New game")).toBeFocused();
  await expectAccessibleGame(page);
  await page.keyboard.press("Enter");
  await expect(line(page)).toHaveText("Mara</script><b>Hello</b>, says Mara.");
  await expect.poll(() => colorAt(page, 0.02)).toEqual([255, 0, 0]);
  await expect.poll(() => colorAt(page, 0.5)).toEqual([0, 255, 0]);
  await expect.poll(played).toEqual(["first.mp3"]);
  await expectAccessibleGame(page);
  const framesInAWhile =
    "new Promise((done) => { const before = frames_; setTimeout(() => done(frames_ - before), 300); })";
  await expect.poll(() => page.evaluate(framesInAWhile)).toBe(0);

  await page.keyboard.press("Space");
  await expect(page.getByLabel("Who are you?")).toBeFocused();
  await page.keyboard.type("Sal [b]");
  await page.keyboard.press("Enter");
  await expect(line(page)).toContainText("Welcome, Sal [b].");
  await expect.poll(played).toEqual(["bell.mp3", "first.mp3", "second.mp3"]);
  await page.keyboard.press("Space");
  await expect(button(page, "Wink")).toBeFocused();
  await expect(button(page, "Never")).toBeDisabled();
  await expectAccessibleGame(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect(line(page)).toHaveText("Almost over.");
  await page.keyboard.press("PageUp");
  await expect(button(page, "Wink")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect.poll(() => colorAt(page, 0.5)).toEqual([255, 0, 255]);

  await page.keyboard.press("h");
  await expect(line(page)).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(line(page)).toHaveText("A picture.");
  await page.keyboard.press("a");
  await expect(page.getByRole("heading", { name: "All Done" })).toBeVisible();
  await page.keyboard.press("Enter");
  await button(page, "Gallery").click();
  await expect(page.getByText("All Done")).toBeVisible();
  await button(page, "Kiss").click();
  await expect.poll(() => colorAt(page, 0.5)).toEqual([255, 0, 255]);
  await page.keyboard.press("Escape");
  for (const screen of ["Gallery", "Load", "Characters", "Settings", "About"]) {
    await button(page.getByRole("dialog"), screen).click();
    await expectAccessibleGame(page);
  }
});

test("saves outlive a reload and a new version, and a damaged one is refused", async ({ page, openGame }) => {
  const played = await listen(page);
  await openGame(PROJECT);
  await button(page, "New game").click();
  await page.keyboard.press("Enter");
  await button(page, "OK").click();
  await button(page, "Save").click();
  await button(page, /^Slot 2/).click();
  await expect(button(page, /^Slot 2/).locator("img")).toHaveCount(2);
  const exported = (await downloadFrom(page, button(page, "Export: Slot 2"))).bytes.toString();

  await openGame({ ...PROJECT, "project.yaml": PROJECT["project.yaml"].replace("game", "sequel") }, "other");
  await expect(button(page, "Load")).toBeVisible();
  await expect(button(page, "Continue")).toBeHidden();

  await openGame({ ...PROJECT, "scenes/a.story": SCRIPT.replace("@sound", "A new line.\n@sound") });
  await button(page, "Continue").click();
  await expect(line(page)).toContainText("Welcome, Ash.");
  await expect.poll(() => colorAt(page, 0.02)).toEqual([0, 0, 255]);
  await expect.poll(played).toEqual(["second.mp3"]);

  await page.keyboard.press("F5");
  await page.keyboard.press("Enter");
  await page.keyboard.press("2");
  await expect(line(page)).toHaveText("Almost over.");
  await page.keyboard.press("F9");
  await expect(line(page)).toContainText("Welcome, Ash.");

  await page.keyboard.press("Escape");
  await button(page, "Delete: Slot 2").click();
  await button(page, "Cancel").click();
  await button(page, "Delete: Slot 2").click();
  await button(page, "Delete for good").click();
  await expect(button(page, /^Slot 2/)).toContainText("Empty");
  await button(page, "Load").click();
  const importSave = (text: string) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await importSave(exported.replace("Ash", "Bob"));
  await expect(page.getByRole("status")).toContainText("damaged");
  await importSave(exported);
  await expect(page.getByRole("status")).toHaveText("Loaded.");
  expect(await played()).toEqual(["second.mp3"]);

  await page.keyboard.press("Escape");
  await button(page, "Title screen").click();
  await button(page, "New game").click();
  await page.reload();
  await button(page, "Load").click();
  await expect(button(page, /^Autosave/)).toContainText("Hello");
  await expect(button(page, /^Earlier game/)).toContainText("Welcome");
});

test("the player's settings change the game in mid-scene, and Skip stops at unread text", async ({
  page,
  openGame,
}) => {
  await openGame({
    ...PROJECT,
    "scenes/a.story":
      "== ending start\n@background blue\nOne.\nTwo.\nmara: Three, says {{mara}}.\nFour is a long line that takes its time.\n",
  });
  await button(page, "New game").click();
  for (const key of ["Enter", "Enter", "l"]) await page.keyboard.press(key);
  await button(page, "Go back to this line").first().click();
  await expect(line(page)).toHaveText("One.");
  await button(page, "Skip").click();
  await expect(line(page)).toContainText("Three");
  await expect(button(page, "Skip")).toHaveAttribute("aria-pressed", "false");

  await button(page, "Menu").click();
  await page.getByLabel("Text speed").fill("10");
  await page.getByRole("switch", { name: "High contrast" }).click();
  await button(page, "Ink #1").click();
  await expectAccessibleGame(page);
  await button(page, "Characters").click();
  await button(page, "masculine").click();
  await button(page, "Close").click();
  await expect(line(page)).toHaveText("MarekThree, says Marek.");
  await expect.poll(() => colorAt(page, 0.5)).toEqual([255, 255, 0]);
  await expect.poll(() => colorAt(page, 0.02)).toEqual([0, 0, 128]);

  const untyped = () =>
    page.evaluate(() =>
      [...(CSS.highlights.get("untyped") ?? [])].map((range) => (range as Range).toString()).join(""),
    );
  await page.mouse.click(100, 100);
  expect(await untyped()).toMatch(/its time\.$/);
  await page.mouse.click(100, 100);
  expect(await untyped()).toBe("");
  await expect(line(page)).toContainText("Four");
});

test("the keys reach any option of a long list, and keep it in view", async ({ page, openGame }) => {
  const options = Array.from({ length: 500 }, (_, at) => `* Door ${at}\n  Room ${at}.\n`).join("");
  await openGame({ ...PROJECT, "scenes/a.story": `== ending start\n${options}` });
  await button(page, "New game").click();
  const steps = { PageDown: 8, End: 499, Home: 0, ArrowUp: 499 };
  for (const [key, door] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveText(`Door ${door}`);
    await expect(page.locator(":focus")).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press("Enter");
  await expect(line(page)).toHaveText("Room 499.");
});

test("a gamepad plays, and a further script can add a screen", async ({ page, openGame }) => {
  await openGame(PROJECT);
  const index = test.info().outputPath("game/index.html");
  const extension = `<script>Scenewright.extend({ screens: [{ id: "notes", label: () => "Notes", offered: () => true,
    View: () => Scenewright.react.jsx("p", { children: Scenewright.react.useState("From a script")[0] }) }] })</script>`;
  writeFileSync(index, readFileSync(index, "utf8").replace('<script src="story.js">', `${extension}$&`));
  await page.reload();
  await button(page, "Notes").click();
  await expect(page.getByText("From a script")).toBeVisible();

  const press = (index: number) =>
    page.evaluate(async (held) => {
      for (const pressed of [true, false]) {
        await new Promise<void>((polled) => {
          navigator.getGamepads = () => {
            polled();
            return [{ axes: [], buttons: { [held]: { pressed } } } as never];
          };
          dispatchEvent(new Event("gamepadconnected"));
        });
      }
    }, index);
  await press(1);
  await expect(button(page, "New game")).toBeFocused();
  for (const held of [0, 0, 0, 0, 0, 13]) await press(held);
  await expect(button(page, "Leave")).toBeFocused();
  await press(0);
  await expect(line(page)).toHaveText("Almost over.");
});

for (const [device, options] of [
  ["a desktop", { viewport: { width: 1920, height: 1080 } }],
  ["a phone", { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }],
] as const) {
  test.describe(`on ${device}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("the exported sample plays to an ending, and all of it stays on the screen", async ({
      page,
      openGame,
    }) => {
      const failed: string[] = [];
      page.on(
        "requestfailed",
        (request) => request.failure()?.errorText !== "net::ERR_ABORTED" && failed.push(request.url()),
      );
      await openGame(inRepository("sample-project"));
      const press = "hasTouch" in options ? "tap" : "click";
      await button(page, "New game")[press]();

      const answer = page
        .locator(".option:enabled, .question button, .poem > footer button, .finale")
        .first();
      while (!(await page.locator(".finale").isVisible())) {
        // Reading is done inside the page, because there are hundreds of lines.
        const outside = await page.evaluate(async () => {
          const found = new Set<string>();
          for (
            let next;
            (next = document.querySelector<HTMLElement>("[data-prompt=line], [data-prompt=wait]"));
          ) {
            next.click();
            await Promise.resolve();
            for (const element of document.querySelectorAll(
              ".line, .name-plate, .option, .controls button",
            )) {
              const { left, top, right, bottom } = element.getBoundingClientRect();
              if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
                found.add(element.textContent);
            }
          }
          return [...found];
        });
        expect(outside).toEqual([]);
        await answer[press]();
      }
      await expect(page.getByText(/^1 of \d+ endings found$/)).toBeVisible();
      expect(failed).toEqual([]);
    });
  });
}

test("the page hears a project's own directives, and a speaker's name follows its variable", async ({
  page,
  openGame,
}) => {
  await page.addInitScript(codeOf("docs/language.md")[0]);
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await openGame({
    "project.yaml":
      "format: 1\ntitle: T\nstart: a\nvariables: { who: Nobody }\ndirectives: { rumble: Shakes. }\n",
    "cast.yaml": "guest: { name_from: who }",
    "scenes/a.story": '== ending a\n@set who = "Ida"\n@tint dusk\n@rumble for {{who}}\nguest: Hello.\n',
  });
  await button(page, "New game").click();
  await expect(line(page)).toHaveText("IdaHello.");
  expect((await logged).text()).toBe("rumble for Ida");
});
