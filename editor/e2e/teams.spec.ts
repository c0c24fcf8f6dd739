import { setTimeout as pause } from "node:timers/promises";
import { strFromU8, unzipSync } from "fflate";
import fc from "fast-check";
import { connectToServer, invite, listInvitations, ownersAddress, revokeInvitation } from "#workspace";
import { expectAccessible } from "./accessibility.ts";
import { button, createFirstStory, expectSaveState, scriptOf } from "./editor-page.ts";
import { expect, test as base } from "./open-editor.ts";
import { CAN_TEST_REDIS, TestRedis } from "./redis.ts";
import { ServerProcess } from "./served-project.ts";
import { goToCell, showWords } from "./sheet.ts";
import { allowTabsInNode, append, isSavedInTheEnd } from "./team-clients.ts";
import { chooseFile, downloadFrom } from "./transfers.ts";
import { showView } from "./views.ts";

const STORY = "scenes/a.story";
const FILES = {
  "project.yaml": "format: 1\ntitle: Tide\nstart: quay\n",
  [STORY]: "== scene quay\nThe tide is out.\n-> deck\n\n== ending deck\nGulls follow the boat.\n",
  "words/core.csv": "text,darkness\nrain,0.5\nsun,0.1\n",
};

const test = base.extend({
  /** A folder that holds the project "tide". `serve` starts one more server on it. */
  async team({ browser, pageErrors, makeProject }, provide) {
    const disk = makeProject(
      Object.fromEntries(Object.entries(FILES).map(([file, text]) => [`tide/${file}`, text])),
    );
    const [servers, contexts] = [[], []];
    const redis = new TestRedis();
    const restore = allowTabsInNode();
    await provide({
      disk,
      redis,
      story: () => disk.read(`tide/${STORY}`),
      async serve(...flags) {
        const server = new ServerProcess();
        servers.push(server);
        await server.start("serve", disk.folder, ...flags);
        return Object.assign(server, { owner: ownersAddress(new URL(server.url), "tide") });
      },
      /** Opens a link in a browser profile of its own. */
      async visit(link, name) {
        const context = await browser.newContext();
        contexts.push(context);
        context.on("weberror", (event) => pageErrors.push(event.error().stack));
        const preferences = JSON.stringify({
          format: 1,
          theme: "system",
          collapsed: ["bottom", "preview"],
          sizes: {},
          spelling: false,
          name,
        });
        await context.addInitScript(
          (json) => location.port && window === top && (localStorage["scenewright.preferences"] ??= json),
          preferences,
        );
        const page = await context.newPage();
        await page.goto(String(link));
        return page;
      },
    });
    for (const context of contexts) await context.close();
    for (const server of servers) await server.stop("SIGKILL");
    await redis.stop();
    restore();
  },
});

const onServer = (link, server) => Object.assign(new URL(link), { port: server.owner.port });

async function typeAfter(page, text, typed) {
  await scriptOf(page).getByText(text).click();
  await page.keyboard.press("End");
  await page.keyboard.type(typed);
}

/** Sorted, because Monaco keeps them in any order. */
async function linesOf(page) {
  const lines = await scriptOf(page).locator(".view-line").allTextContents();
  return lines.map((line) => line.replaceAll("\u00a0", " ").trim()).sort();
}

/** The first row of the sheet's pixels that has this colour. */
function topOfColor(page, color) {
  return page.getByTestId("data-grid-canvas").evaluate((canvas, rgb) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, 200);
    const at = new Uint32Array(data.buffer).indexOf(new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0]);
    return at < 0 ? undefined : Math.floor(at / width);
  }, color.match(/\d+/g).map(Number));
}

async function comment(page, text) {
  await page.keyboard.press("Control+Alt+m");
  await page.getByRole("textbox", { name: "Comment", exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("two writers converge, see each other, undo only their own edits, and merge offline work", async ({
  team,
}) => {
  const server = await team.serve();
  const ann = await team.visit(server.url, "Ann");
  await button(ann, "Actions for Tide").click();
  const { bytes: zip } = await downloadFrom(ann, ann.getByRole("menuitem", { name: "Download a copy" }));
  expect(strFromU8(unzipSync(zip)[STORY])).toBe(FILES[STORY]);
  await chooseFile(button(ann, "Import a zip"), "tide.zip", zip);
  await expect.poll(() => team.disk.read(`tide-2/${STORY}`)).toBe(FILES[STORY]);
  await ann.locator('a[href*="team=tide#"]').click();

  await button(ann, "Share").click();
  await ann.getByLabel("Who is it for?").fill("Bo");
  await button(ann, "Make a link").click();
  const link = await ann.getByLabel("The new link").inputValue();
  await expectAccessible(ann);
  await button(ann, "Close").click();
  const bo = await team.visit(link);
  await button(bo, "Choose a name").click();
  await bo.getByLabel("Name", { exact: true }).fill("Bo");
  await bo.keyboard.press("Enter");
  await expect(button(bo, "Share")).toBeHidden();

  await Promise.all([typeAfter(ann, "The tide", " Mud shines."), typeAfter(bo, "Gulls", " They scream.")]);
  for (const page of [ann, bo]) await expect(scriptOf(page)).toContainText(/Mud.shines[^]*They.scream/);
  const topOf = async (locator) => (await locator.boundingBox()).y;
  const gulls = await topOf(ann.locator(".view-line", { hasText: "Gulls" }));
  await expect.poll(() => topOf(ann.locator("[data-caret=Bo]"))).toBeCloseTo(gulls, -1);
  await expect(ann.locator("[data-card=deck] [data-visitor=Bo]")).toBeVisible();
  await ann.keyboard.press("Control+z");
  await expect.poll(team.story).toBe(FILES[STORY].replace("boat.", "boat. They scream."));

  // Apart, both write, and another program rewrites the very line that one of them types in.
  await Promise.all([
    expectSaveState(ann, "saved"),
    expectSaveState(bo, "saved"),
    bo.waitForLoadState("networkidle"),
  ]);
  await server.stop("SIGKILL");
  await expect(bo.getByRole("alert").filter({ hasText: "cannot be reached" })).toBeVisible();
  await Promise.all([typeAfter(ann, "The tide", " Far out."), typeAfter(bo, "Gulls", " Loudly.")]);
  team.disk.write(`tide/${STORY}`, team.story().replace("tide is out", "sea is in"));
  await server.start("serve", team.disk.folder);
  await expect
    .poll(team.story)
    .toMatch(/\nThe tide is out. Far out.\nThe sea is in.\n[^]*They scream. Loudly.\n$/);
  const merged = team.story().split("\n").sort();
  for (const page of [ann, bo]) await expect.poll(() => linesOf(page)).toEqual(merged);

  const color = await ann
    .locator("[data-caret=Bo]")
    .evaluate((caret) => getComputedStyle(caret).backgroundColor);
  await Promise.all([ann, bo].map(showWords));
  expect(await topOfColor(ann, color)).toBeUndefined();
  await goToCell(bo, 1, 0);
  await expect.poll(() => topOfColor(ann, color)).toBeDefined();
  const firstRow = await topOfColor(ann, color);
  await bo.keyboard.press("ArrowDown");
  await expect.poll(() => topOfColor(ann, color)).toBe(firstRow + 28);

  await button(ann, "Share").click();
  await button(ann, "Revoke Bo").click();
  await button(ann, "Revoke").click();
  await expect(bo.getByRole("alert").filter({ hasText: "revoked" })).toBeVisible();
  expect(server.output).not.toContain(new URL(link).hash);
});

test("a commenter comments and a reader reads; neither can write, and a stranger cannot read", async ({
  team,
}) => {
  const { owner } = await team.serve();
  const writer = await connectToServer(owner);
  const cy = await team.visit(await invite(owner, "comment", ""), "Cy");
  await typeAfter(cy, "Gulls", "typed");
  await expect(cy.getByText("Your link lets you read, play and comment")).toBeVisible();
  await comment(cy, "How <b>many</b>?");
  const thread = cy.getByRole("article");
  await thread.getByRole("textbox", { name: "Reply" }).fill("Two.");
  await cy.keyboard.press("Enter");
  await expect(scriptOf(cy)).toContainText(/boat.2.comments/);
  await thread.getByRole("button", { name: "Edit" }).last().click();
  await thread.getByRole("textbox", { name: "Comment" }).fill("Three, perhaps.");
  await cy.keyboard.press("Enter");
  await expect(thread).toContainText("edited");
  await expectAccessible(cy);

  // It stays with its line when that is pushed down, reworded, and replaced by another program.
  const at = writer.text(STORY).indexOf("Gulls");
  writer.apply([{ kind: "edit", file: STORY, from: at, to: at + 5, insert: "Rain falls.\nTerns" }]);
  await expect(thread).toContainText("Terns follow the boat.");
  await expect.poll(team.story).toContain("Terns");
  team.disk.write(`tide/${STORY}`, team.story().replace("boat", "ferry"));
  await expect(thread).toContainText("Terns follow the ferry.");

  const di = await team.visit(await invite(owner, "read", ""), "Di");
  await typeAfter(di, "The tide", "typed");
  await expect(button(di, "Read only")).toBeVisible();
  await expect(button(di, "Add a beat")).toBeDisabled();
  for (const [view, action] of [
    ["Words", "Import words"],
    ["Puzzles", "Add a puzzle"],
  ]) {
    await showView(di, view);
    await expect(button(di, action)).toBeDisabled();
  }
  await showView(di, "Map");
  await di.getByRole("tab", { name: "Comments" }).click();
  await expect(di.getByRole("article")).toContainText(/Cy.*How <b>many<\/b>\?.*Three, perhaps/);
  await expect(di.getByRole("article").getByRole("textbox")).toHaveCount(0);
  await button(cy, "Resolve").click();
  await expect(di.getByText("No open comments")).toBeVisible();
  for (const page of [cy, di]) await expect(scriptOf(page)).not.toContainText("typed");
  expect(team.story()).toBe(
    FILES[STORY].replace("Gulls follow the boat", "Rain falls.\nTerns follow the ferry"),
  );

  await di.goto(new URL("#token=not-a-link", owner).href);
  await expect(di.getByRole("alert")).toContainText("revoked, or is incomplete");
  await expect(di.locator("body")).not.toContainText("tide");
  await writer.close();
});

test("a comment on a scene is kept in the browser's library too", async ({ page, openStaticSite }) => {
  await openStaticSite();
  await createFirstStory(page);
  await scriptOf(page).getByText("==").first().click();
  await comment(page, "Too short.");
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("article")).toContainText("Too short.");
  await expectSaveState(page, "saved");
  await page.reload();
  await expect(page.getByTitle("1 open comment")).toBeVisible();
});

test("50 kills at random moments lose no edit that was shown as saved", async ({ team }) => {
  test.setTimeout(300_000);
  const files = Array.from({ length: 6 }, (_, index) => `scenes/${index}.story`);
  for (const file of files) team.disk.write(`tide/${file}`, "");
  if (CAN_TEST_REDIS) await team.redis.start();
  const server = await team.serve();
  const { owner } = server;
  const acknowledged = [];
  let written = 0;

  async function write(tab, file) {
    while (tab.status().state !== "failed") {
      const line = `// ${written++}\n`;
      append(tab, file, line);
      if (await isSavedInTheEnd(tab)) acknowledged.push({ file, line });
    }
    // A tab that came back would send its edits again, and so hide a loss.
    await tab.close();
  }

  async function writeInBrowser(round) {
    const page = await team.visit(owner, "Ann");
    const line = `Round ${round}.`;
    await typeAfter(page, "The tide", `\n${line}`);
    await expectSaveState(page, "saved");
    acknowledged.push({ file: STORY, line });
    const typing = page.keyboard.type(" and on and on", { delay: 20 });
    return () => typing.then(() => page.context().close());
  }

  const delays = fc.sample(fc.noBias(fc.integer({ min: 100, max: 400 })), { seed: 9, numRuns: 50 });
  for (const [round, delay] of delays.entries()) {
    const leave = round % 25 === 0 ? await writeInBrowser(round) : undefined;
    const tabs = await Promise.all(files.map(() => connectToServer(owner)));
    for (const { file, line } of acknowledged) {
      if (tabs[0].text(file).split(line).length !== 2)
        throw new Error(`Before kill ${round}, ${line} is lost or doubled.`);
    }
    const writing = tabs.map((tab, index) => pause(20 * index).then(() => write(tab, files[index])));
    await pause(delay);
    await server.stop("SIGKILL");
    await Promise.all([...writing, leave?.()]);
    await server.start(
      "serve",
      team.disk.folder,
      ...(round >= 25 && CAN_TEST_REDIS ? ["--redis", team.redis.url] : []),
    );
  }

  await (await connectToServer(owner)).close();
  await server.stop();
  expect(acknowledged.length).toBeGreaterThan(50);
  expect(
    acknowledged.filter(({ file, line }) => team.disk.read(`tide/${file}`).split(line).length !== 2),
  ).toEqual([]);
});

test("two servers on one Redis stay in step when one dies, and when Redis does", async ({ team }) => {
  test.skip(!CAN_TEST_REDIS, "redis-server is not installed");
  await team.redis.start();
  const [first, second] = await Promise.all([0, 1].map(() => team.serve("--redis", team.redis.url)));
  const link = await invite(first.owner, "edit", "Bo");
  const [ann, bo] = await Promise.all([
    team.visit(first.owner, "Ann"),
    team.visit(onServer(link, second), "Bo"),
  ]);
  await Promise.all([typeAfter(ann, "The tide", " One."), typeAfter(bo, "Gulls", " Two.")]);
  for (const page of [ann, bo]) await expect(scriptOf(page)).toContainText(/One[^]*Two/);
  await expect(bo.locator("[data-caret=Ann]")).toBeVisible();

  const tabs = await Promise.all([first, second].map(({ owner }) => connectToServer(owner)));
  await tabs[0].writeAsset("assets/a.svg", new Blob(["<svg/>"]));
  await expect.poll(() => tabs[1].files().assets.size).toBe(1);
  expect(await (await tabs[1].readAsset("assets/a.svg")).text()).toBe("<svg/>");
  await Promise.all(tabs.map((tab) => tab.close()));

  await Promise.all([ann.keyboard.type(" Three."), bo.keyboard.type(" Four.")]);
  await expectSaveState(ann, "saved");
  await Promise.all([ann.keyboard.type(" Five.", { delay: 10 }), first.stop("SIGKILL")]);
  await bo.keyboard.type(" Six.");
  await expectSaveState(bo, "saved");
  await expect(scriptOf(bo)).toContainText("Three.");
  await expect.poll(team.story).toMatch(/Three[^]*Two. Four. Six.\n/);
  await first.start("serve", team.disk.folder, "--redis", team.redis.url);
  for (const page of [ann, bo]) await expect(scriptOf(page)).toContainText(/Five[^]*Six/);

  await team.redis.stop();
  await Promise.all([ann.keyboard.type(" Seven."), bo.keyboard.type(" Eight.")]);
  await expect(bo.getByRole("alert").filter({ hasText: "cannot reach Redis" })).toBeVisible();
  await team.redis.start();
  for (const page of [ann, bo]) await expect(scriptOf(page)).toContainText(/Seven[^]*Eight/);
  await expect
    .poll(team.story)
    .toBe(
      FILES[STORY]
        .replace("out.", "out. One. Three. Five. Seven.")
        .replace("boat.", "boat. Two. Four. Six. Eight."),
    );

  await revokeInvitation(first.owner, (await listInvitations(first.owner))[0].id);
  await expect(bo.getByRole("alert").filter({ hasText: "revoked" })).toBeVisible();
  expect(first.output + second.output).not.toContain(team.redis.password);
});
