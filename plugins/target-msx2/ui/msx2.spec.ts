import { readFileSync } from "node:fs";
import { expectAccessible } from "../../../editor/e2e/accessibility.ts";
import { expect, inRepository, test } from "../../../editor/e2e/open-editor.ts";

const CAFE = inRepository("plugins/target-msx2/templates/kissaten");

const SCRIPT = `== scene quay
The ferry is loading.
@ask name Who are you?
* Swim @if false @locked
* Wait
  -> home
* Board
  Welcome aboard, {{name}}.
-> home
== ending home
Home again.
`;

const chooseTarget = (page, name) => page.getByRole("radio", { name, exact: true }).click();

const pixelAt = (canvas, x, y) =>
  canvas.evaluate(
    (element, at) => [
      ...element
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.slice(0, 3),
    ],
    [x, y],
  );

test("the MSX2 preview keeps the line, plays by key and mouse, and follows typing", async ({
  page,
  openEditor,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openEditor({
    "project.yaml":
      "format: 1\ntitle: Ferry\nstart: quay\nplayer: { text_speed: 0 }\nvariables:\n  name: { start: Ash, max_length: 4 }\n",
    "scenes/a.story": SCRIPT,
  });
  const web = page.frameLocator("[data-panel-id=web] iframe");
  await web.getByRole("button", { name: "Next" }).click();
  await expect(web.getByRole("textbox")).toBeVisible();
  expect(requests.filter((url) => /msx2|row-notes|cartridge|\.wasm/.test(url))).toEqual([]);
  await expect(page.getByRole("button", { name: "Cartridge" })).toBeHidden();

  await chooseTarget(page, "MSX2");
  const screen = page.getByRole("application", { name: "MSX2 preview" });
  const words = screen.getByRole("log");
  await expect(words).toHaveText("Who are you?");
  await screen.focus();
  await page.keyboard.type("Jo~annx\n");
  await expect(words).toContainText("Wait, 2 of 3");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(words).toContainText("Swim, locked");
  const { width, height } = await screen.locator("canvas").boundingBox();
  await screen.locator("canvas").click({ position: { x: width / 2, y: (height * 130) / 212 } });
  await expect(words).toHaveText("Welcome aboard, Joan.");

  const script = page.locator("[data-panel-id=script]");
  await page.getByRole("button", { name: "Show the playing line" }).click();
  const line = script.locator(".view-line", { hasText: "Welcome" });
  await expect(line).toContainText(/row\s1\s·\s21\sof\s26/);
  await script.locator(":is(.native-edit-context, .inputarea)").focus();
  await page.keyboard.press("End");
  await page.keyboard.type(" Mind the step.");
  await expect(words).toHaveText("Welcome aboard, Joan. Mind the step.");
  await expect(line).toContainText(/Mind\s↵the/);
  await page.keyboard.insertText(" It is wet, and steep, and the rope is only painted on.");
  await expect(script.locator(".script-note-error").last()).toHaveText(/row\s4/);

  await chooseTarget(page, "Web");
  await expect(web.getByRole("log")).toContainText("Welcome aboard, Joan. Mind");
  await expect(script.locator(".script-note")).toHaveCount(0);
});

test("the café's banks, pictures, palettes, odds and ROM", async ({ page, openEditor }) => {
  const project = await openEditor(CAFE);
  const web = page.frameLocator("[data-panel-id=web] iframe");
  for (const words of ["six stools", "the rest", "clean already"]) {
    await expect(web.getByRole("log")).toContainText(words);
    await web.locator(".next[data-ready]").click();
  }
  await expect(web.locator(".speaker-portrait img")).toBeVisible();
  await page.evaluate(() => {
    const start = Reflect.get(AudioBufferSourceNode.prototype, "start");
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer.duration > 10) document.body.dataset.music = "playing";
      start.apply(this, args);
    };
  });
  await chooseTarget(page, "MSX2");
  const screen = page.getByRole("application", { name: "MSX2 preview" });
  await expect(screen).toContainText("Ōta-san: Good morning.");
  await screen.press("Enter");
  await screen.press("Enter");
  await expect(page.locator("body")).toHaveAttribute("data-music", "playing");
  await expect(screen).toContainText("Take the siphon");
  // The marker is first drawn at the left end, and sweeps away from it.
  await expect.poll(() => pixelAt(screen.locator("canvas"), 26, 132)).toEqual([36, 0, 36]);
  await screen.press("Space");
  await expect(screen).toContainText(/On time|off schedule/);

  await page.getByRole("button", { name: "Cartridge", exact: true }).click();
  const banks = page.getByRole("region", { name: "Bank map" });
  await expect(banks.getByRole("img")).toHaveCount(16);
  const used = async () => Number(await banks.getByRole("meter").first().getAttribute("value"));
  const before = await used();
  project.write("scenes/9.story", "== scene more\n@pool arrivals\nA quite new customer looks in.\n");
  await expect.poll(used).toBeGreaterThan(before);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Pictures" }).click();
  const shop = page.getByRole("img", { name: "backgrounds/shop on the MSX2" });
  await expect.poll(() => pixelAt(shop, 120, 43)).toEqual([109, 182, 255]);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Palettes" }).click();
  await page.getByRole("combobox", { name: "Season" }).selectOption("summer");
  await page.getByRole("combobox", { name: "Phase" }).selectOption("morning");
  await page.getByRole("slider", { name: "Red" }).fill("7");
  await expect
    .poll(() => project.read("tables/msx2-palettes.csv"))
    .toContain("summer morning,summer,morning,,,,,,,,,,,#ffdbff,");
  await expect.poll(() => pixelAt(shop, 120, 43)).toEqual([255, 219, 255]);
  await expect
    .poll(() => pixelAt(page.locator("[data-panel-id=msx2] canvas"), 120, 43))
    .toEqual([255, 219, 255]);
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByRole("checkbox", { name: "Paging" }).check();
  await expect.poll(() => project.read("project.yaml")).toContain("paging: true");

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const rom = readFileSync(await (await downloading).path());
  expect([rom.length, String.fromCharCode(rom[0], rom[1])]).toEqual([128 * 1024, "AB"]);

  await page.getByRole("button", { name: "Words", exact: true }).click();
  const odds = page.getByRole("region", { name: "Who comes when" });
  await expect(odds).toContainText("morning, rain");
  await expectAccessible(page);
});
