import { readFileSync } from "node:fs";
import { expectAccessible } from "./accessibility.ts";
import { panelOf } from "./editor-page.ts";
import { expect, inRepository, test } from "./open-editor.ts";

const SCRIPT = `== scene quay
@background quay
@music bell
The ferry is loading.
* Wait
  -> home
* Board
  @set mara.trust += 2
  -> deck
== scene deck
mara: Trust is {{mara.trust}}.
The gulls follow.
-> home
== ending home
Home again.
`;

test("the preview follows edits on its line, shows the variables, and leads back to the script", async ({
  page,
  openEditor,
}) => {
  const project = await openEditor({
    "project.yaml":
      "format: 1\ntitle: Ferry\nstart: quay\nplayer: { text_speed: 0 }\nstats:\n  trust: { min: 0, max: 10, levels: { wary: 0, friend: 5 } }\n",
    "cast.yaml": "mara: { name: Mara }\n",
    "scenes/a.story": SCRIPT,
    "assets/music/bell.mp3": readFileSync(inRepository("sample-project/assets/sounds/bell.mp3")),
    "assets/backgrounds/quay.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"><path d="M0 0h16v9H0z" fill="#f00"/></svg>',
  });
  const panel = panelOf(page, "web");
  const game = panel.frameLocator("iframe");
  const line = game.getByRole("log");
  const tools = panel.getByRole("group", { name: "Preview" });
  const corner = () =>
    game
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext("2d")!.getImageData(1, 1, 1, 1).data]);
  await expect(line).toHaveText("The ferry is loading.");
  expect(await line.evaluate(() => origin)).toBe("null");
  await expect.poll(corner).toEqual([255, 0, 0, 255]);
  project.write(
    "assets/backgrounds/quay.svg",
    project.read("assets/backgrounds/quay.svg").replace("#f00", "#0000ff"),
  );
  await expect.poll(corner).toEqual([0, 0, 255, 255]);

  await expect(tools.getByRole("button", { name: "Sound" })).toHaveAttribute("aria-pressed", "false");
  const sounding = () =>
    line.evaluate("Howler._howls.filter((howl) => howl.playing() && howl.volume() > 0).length");
  expect(await sounding()).toBe(0);
  await game.getByRole("button", { name: "Next" }).click();
  await expect.poll(sounding).toBe(1);
  await expect(tools.getByRole("button", { name: "Sound" })).toHaveAttribute("aria-pressed", "true");
  await game.getByRole("button", { name: "Board" }).click();
  await expect(line).toContainText("Trust is 2.");

  const edited = SCRIPT.replace("Trust is", "My faith stands at")
    .replace("+= 2", "+= 3")
    .replace("* Wait", "* Run\n* Wait");
  project.write("scenes/a.story", edited);
  await expect(line).toContainText("My faith stands at 3.");
  project.write("scenes/a.story", edited.replace("-> deck", "-> home"));
  await expect(panel.getByRole("status").first()).toContainText("no longer lead here");
  await expect(line).toContainText("My faith stands at 3.");
  project.write("scenes/a.story", edited);
  await expect(panel.getByRole("status").first()).toBeEmpty();

  await page.getByRole("tab", { name: "Variables" }).click();
  const trust = page.getByRole("spinbutton", { name: "mara.trust" });
  await expect(trust).toHaveValue("3");
  await trust.fill("99");
  await trust.press("Enter");
  await expect(line).toContainText("My faith stands at 10.");
  await expect(page.getByRole("slider", { name: "mara.trust meter" })).toHaveAttribute(
    "aria-valuetext",
    "10, friend",
  );

  await game.getByRole("button", { name: "Next" }).click();
  await game.getByText("The gulls follow.").click();
  await tools.getByRole("button", { name: "Back" }).click();
  await expect(line).toContainText("My faith");
  await tools.getByRole("button", { name: "Restart" }).click();
  await expect(line).toHaveText("The ferry is loading.");
  await expect(trust).toHaveValue("0");
  // The click on the line selected it, so this is where "here" is.
  await tools.getByRole("button", { name: "From here" }).click();
  await expect(line).toHaveText("The gulls follow.");

  await tools.getByRole("button", { name: "Colours, fonts and title screen" }).click();
  await page.getByLabel("Text box", { exact: true }).fill("#ffffff");
  await expect(line).toHaveCSS("color", "rgb(33, 27, 38)");
  await page.getByLabel("Title background").selectOption("quay");
  await expect
    .poll(() => project.read("project.yaml"))
    .toContain('box_color: "#ffffff", title_background: quay');
  await page.getByRole("button", { name: "Show the title screen" }).click();
  await expect(game.getByRole("button", { name: "New game" })).toBeVisible();
  await expectAccessible(page);
});
