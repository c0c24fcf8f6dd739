import type { Page } from "@playwright/test";

/** Chooses a view in the top bar, or under More. */
export async function showView(page: Page, name: string): Promise<void> {
  const views = page.getByRole("navigation", { name: "Views" });
  const button = views.getByRole("button", { name, exact: true });
  await views.waitFor();
  if (await button.isVisible()) return button.click();
  await views.getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name, exact: true }).click();
}
