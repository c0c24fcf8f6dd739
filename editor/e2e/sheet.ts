import { expect, type Locator, type Page } from "@playwright/test";
import { showView } from "./views.ts";

/** The grid is a canvas; this is the cell that it describes to a screen reader. Both count from 0. */
export function sheetCell(page: Page, x: number, y: number): Locator {
  return page.getByTestId(`glide-cell-${x + 1}-${y}`);
}

export async function showWords(page: Page): Promise<void> {
  await showView(page, "Words");
  await expect(sheetCell(page, 0, 0)).toBeAttached();
}

export async function goToCell(page: Page, x: number, y: number): Promise<void> {
  const box = (await page.getByTestId("data-grid-canvas").boundingBox())!;
  await page.mouse.click(box.x + 80, box.y + 54);
  await page.keyboard.press("ControlOrMeta+Home");
  for (let step = 0; step < y; step++) await page.keyboard.press("ArrowDown");
  for (let step = 0; step < x; step++) await page.keyboard.press("ArrowRight");
  await expect(sheetCell(page, x, y)).toHaveAttribute("aria-selected", "true");
}

/** Types over the selected cell and presses Enter. */
export async function typeInCell(page: Page, text: string): Promise<void> {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Pastes through the system's clipboard, as from Excel. */
export async function pasteCells(page: Page, rows: (string | number)[][]): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = rows.map((cells) => `${cells.join("\t")}\r\n`).join("");
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}
