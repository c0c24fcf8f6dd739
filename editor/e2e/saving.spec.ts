import { createHash } from "node:crypto";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { button, expectSaveState, previewOf, scriptOf } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { chooseFile, downloadFrom } from "./transfers.ts";

const STORY = "scenes/a.story";
const OPENING = "== scene quay\nThe tide is out.\n";
const FILES = { "project.yaml": "format: 1\ntitle: Tide\nstart: quay\n", [STORY]: OPENING };

/** Once the preview plays, the page needs nothing more from its server. */
const previewPlays = (page) => expect(previewOf(page).locator("body")).toContainText("The tide");

async function typeAtEnd(page, text) {
  await scriptOf(page).click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

/** Types a word, waits until it shows as saved, and interrupts while more keys are being pressed. */
async function interruptTyping(page, word, interrupt) {
  await typeAtEnd(page, ` ${word}`);
  await expectSaveState(page, "saved");
  await page.keyboard.type(" 12");
  const typing = page.keyboard.type("34567890", { delay: 15 }).catch(() => undefined);
  await interrupt();
  await typing;
}

async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await expect(scriptOf(page)).toContainText("The tide");
  return page;
}

async function downloadedStory(page) {
  const { bytes } = await downloadFrom(page, button(page.getByRole("alert"), "Download a copy"));
  return strFromU8(unzipSync(bytes)[STORY]);
}

/** Nothing on screen says when the browser has stored an edit that it could not send. */
function countUnsentWork(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const catalog = await result(indexedDB.open("scenewright"));
    return result(catalog.transaction("unsent").objectStore("unsent").count());
  });
}

async function importProject(page) {
  const entries = Object.entries(FILES).map(([file, text]) => [`tide/${file}`, strToU8(text)]);
  await chooseFile(button(page, "Import a zip"), "tide.zip", zipSync(Object.fromEntries(entries)));
  await page.getByRole("link", { name: "Tide" }).click();
  await expect(scriptOf(page)).toContainText("The tide");
}

// The editor warns before it is left with unsaved edits, and these tests leave anyway.
test.beforeEach(({ context }) => void context.on("dialog", (dialog) => void dialog.accept()));

test("in a folder, nothing shown as saved is lost to a reload, a closed tab or a killed server", async ({
  page,
  context,
  openEditor,
}) => {
  const project = await openEditor({ ...FILES, [STORY]: OPENING.replaceAll("\n", "\r\n") });
  await interruptTyping(page, "reloaded", () => page.reload());
  await expect(scriptOf(page)).toContainText("reloaded");

  const second = await openTab(context, project.url);
  await interruptTyping(page, "closed", () => page.close());
  await expect(scriptOf(second)).toContainText("closed");
  await scriptOf(second).click();
  // Undo has nothing to take back in a tab that has made no edit.
  await second.keyboard.press("Control+z");

  await previewPlays(second);
  await interruptTyping(second, "killed", () => project.stop("SIGKILL"));
  expect(project.read(STORY)).toContain("killed");
  await expect(second.getByRole("alert").filter({ hasText: "server cannot be reached" })).toBeVisible();
  await second.keyboard.type(" offline");
  const onScreen = await downloadedStory(second);
  expect(onScreen).toMatch(/reloaded.*closed.*killed 1234567890 offline$/);

  await project.start();
  await expectSaveState(second, "saved");
  expect(project.read(STORY)).toBe(onScreen.replaceAll("\n", "\r\n"));
  await expect(second.getByText("Unsaved text was recovered")).toBeHidden();
});

test("text typed with no server outlives its tab, and never overwrites a folder that changed", async ({
  page,
  context,
  openEditor,
}) => {
  const project = await openEditor(FILES);
  let tab = page;
  async function typeOfflineAndClose(text, { inLastLine = false } = {}) {
    await expectSaveState(tab, "saved");
    await expect.poll(() => countUnsentWork(tab)).toBe(0);
    await previewPlays(tab);
    await project.stop("SIGKILL");
    await expectSaveState(tab, "failed");
    await typeAtEnd(tab, "");
    if (inLastLine) await tab.keyboard.press("ArrowLeft");
    await tab.keyboard.insertText(text);
    await expect.poll(() => countUnsentWork(tab)).toBe(1);
    await tab.close();
  }
  async function reopen() {
    await project.start();
    tab = await openTab(context, project.url);
    await expectSaveState(tab, "saved");
  }
  async function discardCopyThatHas(text) {
    await button(tab, "Review").click();
    await expect(tab.getByRole("dialog")).toContainText(text);
    await tab.getByRole("button", { name: "Discard…" }).click();
    await button(tab, "Discard").click();
    await expect(tab.getByText("Unsaved text was recovered")).toBeHidden();
  }

  await typeOfflineAndClose("Mine.\n");
  project.write(STORY, `// Theirs.\n${OPENING}`);
  await reopen();
  expect(project.read(STORY)).toBe(`// Theirs.\n${OPENING}Mine.\n`);
  await discardCopyThatHas(STORY);

  await typeOfflineAndClose(" Typed.", { inLastLine: true });
  project.write(STORY, `${OPENING}Rewritten.\n`);
  await reopen();
  expect(project.read(STORY)).toBe(`${OPENING}Mine. Typed.\nRewritten.\n`);
  await discardCopyThatHas(STORY);

  await typeOfflineAndClose("Stranded.");
  project.remove(".scenewright");
  project.write(STORY, `${OPENING}Another branch.\n`);
  await reopen();
  expect(project.read(STORY)).toBe(`${OPENING}Another branch.\n`);
  await discardCopyThatHas("Stranded.");

  project.write(STORY, `${OPENING}From another editor.\n`);
  await expect(scriptOf(tab)).toContainText("From another editor.");
});

test("in the browser, tabs stay in step, and nothing shown as saved is lost", async ({
  page,
  context,
  openStaticSite,
}) => {
  await openStaticSite();
  await importProject(page);
  await interruptTyping(page, "reloaded", () => page.reload());
  await expect(scriptOf(page)).toContainText("reloaded");

  const url = page.url();
  const second = await openTab(context, url);
  await typeAtEnd(second, " second");
  await expect(scriptOf(page)).toContainText("second");
  await second.close();
  await interruptTyping(page, "closed", () => page.close());

  const third = await openTab(context, url);
  await expect(scriptOf(third)).toContainText(/reloaded[^]*second[^]*closed/);
});

test("a full quota is shown, the work can be downloaded, and saving resumes", async ({
  page,
  context,
  openStaticSite,
}) => {
  const { origin } = new URL(await openStaticSite());
  // Set before the first write, because Chromium remembers for a while how much room it had.
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await importProject(page);

  const incompressible = `// ${createHash("shake256", { outputLength: 600_000 }).digest("base64")}\n`;
  await typeAtEnd(page, "Squeezed.\n");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), incompressible);
  await page.keyboard.press("Control+v");
  await expect(page.getByRole("alert").filter({ hasText: "storage is full" })).toBeVisible();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("// After.\n");
  await expectSaveState(page, "failed");
  expect(await downloadedStory(page)).toContain(incompressible);

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await expectSaveState(page, "saved");
  await page.reload();
  await expect(scriptOf(page)).toContainText("Squeezed.");
  await expect(scriptOf(page)).toContainText("After.");
});
