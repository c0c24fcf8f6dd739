import { launchOptions } from "./chromium.ts";
import { panelOf } from "./editor-page.ts";
import { expect, test } from "./open-editor.ts";
import { showView } from "./views.ts";

// The requests of a frame in a process of its own cannot be held back in time.
const usual = launchOptions();
test.use({
  launchOptions: { ...usual, args: [...usual.args, "--disable-features=IsolateSandboxedIframes"] },
});

test("a preview and a panel whose code did not arrive can be had once it does", async ({
  page,
  openEditor,
}) => {
  const lost = /player\/player\.js|routes-view/;
  await page.route(lost, (route) => route.abort());
  await openEditor({
    "project.yaml": "format: 1\ntitle: T\nstart: a\n",
    "scenes/a.story": "== ending a\nThe ferry is loading.\n",
  });
  const preview = panelOf(page, "web");
  const routes = panelOf(page, "routes");
  const showRoutes = () => showView(page, "Routes");
  await expect(preview).toContainText("The preview could not be loaded");
  await showRoutes();
  await expect(routes).toContainText("Routes stopped working");
  await routes.getByRole("button", { name: "Try again" }).click();
  await expect(routes.getByRole("button", { name: "Reload the editor" })).toBeVisible();

  await page.unroute(lost);
  await preview.getByRole("button", { name: "Try again" }).click();
  await expect(preview.frameLocator("iframe").getByRole("log")).toHaveText("The ferry is loading.");
  await routes.getByRole("button", { name: "Try again" }).click();
  await expect(routes).toContainText("Endings");
});
