import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { encode } from "jpeg-js";
import { scenewright } from "./command.ts";
import { button, panelOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";
import { downloadFrom } from "./transfers.ts";
import { showView } from "./views.ts";

const sample = (path) => readFileSync(inRepository(`sample-project/assets/${path}`));
const settings = (more = "") => `format: 1\ntitle: Night Garden\nstart: a\ntargets: [msx2]\n${more}`;

const GRADIENT = Uint8Array.from({ length: 32 * 32 * 4 }, (_, index) => index >> 4);

const PROJECT = {
  "project.yaml": settings(),
  "cast.yaml": "kai: { name: Kai }",
  "scenes/a.story":
    "== ending a\n@background garden\n@music tune\nkai: Good evening.\n@background dusk\nIt gets dark.\n",
  "assets/backgrounds/garden.svg": sample("backgrounds/garden_night.svg"),
  "assets/backgrounds/dusk.jpg": encode({ width: 32, height: 32, data: GRADIENT }).data,
  "assets/cast/kai/happy.svg": sample("cast/kai/happy.svg"),
  "assets/music/tune.psg": "tempo 120\nc1 e1 g1",
};

test("the editor exports the command's ROM, and reports a budget that only packing finds", async ({
  page,
  openEditor,
}, info) => {
  const project = await openEditor(PROJECT);
  expect(
    scenewright("build", project.folder, "--target", "msx2", "--out", info.outputPath("out")).status,
  ).toBe(0);
  await expect(page.getByText("Night Garden").first()).toBeVisible();
  await page.getByRole("radio", { name: "MSX2" }).click();
  const rom = await downloadFrom(page, button(page, "Export"));
  const built = (path) => readFileSync(join(info.outputPath("out"), path));
  expect(rom.name).toBe("night-garden.rom");
  expect(Buffer.compare(rom.bytes, built("night-garden.rom"))).toBe(0);

  await page.getByRole("banner").locator("[aria-haspopup=menu]").first().click();
  const extras = await downloadFrom(page, page.getByRole("menuitem", { name: "Export the story for MSXgl" }));
  const handedOver = unzipSync(extras.bytes);
  expect(new TextDecoder().decode(handedOver["msxgl/story.h"])).toContain("BACKGROUNDS_DUSK_JPG");
  expect(Object.keys(handedOver)).not.toContain("night-garden.rom");
  expect(Buffer.compare(handedOver["msxgl/story.bin"], built("msxgl/story.bin"))).toBe(0);

  const texts = Array.from({ length: 8 }, (_, index) => `  t${index}: { max_length: 250 }\n`);
  project.write("project.yaml", settings(`variables:\n${texts.join("")}`));
  await page.getByRole("button", { name: /2 errors/ }).click();
  await expect(page.getByText(/Save: the game needs 2,\d+ bytes/).first()).toBeVisible();
  const checked = scenewright("check", project.folder, "--json");
  expect([checked.status, JSON.parse(checked.stdout).diagnostics[0].code]).toEqual([1, "msx2-budget"]);
});

test("the web game plays music that is written as text", async ({ page, openGame }) => {
  await page.addInitScript(() => {
    const play = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "play").value;
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener("timeupdate", () => (document.body.dataset.heard = String(this.duration)));
      return play.call(this);
    };
  });
  await openGame(PROJECT);
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-heard", "6");
});

test("music that is written as text is an asset, which can be renamed", async ({ page, openEditor }) => {
  const project = await openEditor(PROJECT);
  await showView(page, "Assets");
  await expect(page.getByRole("radio", { name: "Missing 0" })).toBeVisible();
  await page.getByRole("option", { name: "tune" }).click();
  await button(page, "Rename or move").click();
  await page.keyboard.type("air\n");
  const state = () => [
    project.has("assets/music/air.psg"),
    /@music (\w+)/.exec(project.read("scenes/a.story"))?.[1],
  ];
  await expect.poll(state).toEqual([true, "air"]);
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(state).toEqual([false, "tune"]);
});

test("the preview rolls the dice of the ROM's seed", async ({ page, openEditor }) => {
  const project = await openEditor({
    "project.yaml":
      "format: 1\ntitle: T\nstart: a\ntargets: { msx2: { seed: 7 } }\nvariables: { n: { start: 0, min: 0, max: 9999 } }\n",
    "scenes/a.story": "== ending a\n@set n = random(1000, 9999)\nRoll {{n}}.\n",
  });
  const rollOf = (seed) => /Roll \d+/.exec(scenewright("play", project.folder, "--seed", seed).stdout)[0];
  expect(rollOf("7")).not.toBe(rollOf("1"));
  await page.getByRole("radio", { name: "MSX2" }).click();
  await expect(panelOf(page, "msx2")).toContainText(rollOf("7"));
});
