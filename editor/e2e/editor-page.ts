// The parts of the editor's window, and what every writer does with them.

import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

/** The button with just this name, in the editor or in a game. */
export function button(scope: Page | Locator | FrameLocator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name, exact: true });
}

export function panelOf(page: Page, id: string): Locator {
  return page.locator(`[data-panel-id=${id}]`);
}

/** The lines of the script that are in sight. */
export function scriptOf(page: Page): Locator {
  return page.locator(".monaco-editor .view-lines").first();
}

/** The game that runs in the preview. */
export function previewOf(page: Page): FrameLocator {
  return panelOf(page, "web").frameLocator("iframe");
}

export async function expectSaveState(page: Page, state: "saved" | "failed"): Promise<void> {
  await expect(page.locator("[data-save-state]")).toHaveAttribute("data-save-state", state);
}

/** Runs the palette's first entry, which must hold what was typed. */
export async function runFromPalette(page: Page, typed: string): Promise<void> {
  const field = page.getByRole("combobox", { name: "Command palette" });
  await page.keyboard.press("ControlOrMeta+K");
  await expect(field).toBeFocused();
  await page.keyboard.insertText(typed);
  await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toContainText(typed);
  await page.keyboard.press("Enter");
  await expect(field).toBeHidden();
}

/** Makes a project in the list of projects, and waits for its script. */
export async function createFirstStory(page: Page): Promise<void> {
  await page.getByRole("button", { name: "A first story" }).click();
  await button(page, "Create").click();
  await scriptOf(page).waitFor();
}
