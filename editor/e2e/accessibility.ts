import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

async function violationsOf(axe: AxeBuilder): Promise<string[]> {
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** Runs axe on the page as it stands, in both themes. The editor must be following the system's. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // The preview's frame holds the game, which has checks of its own.
    const axe = new AxeBuilder({ page }).options({ iframes: false, resultTypes: ["violations"] });
    // Only colours differ between the themes.
    if (colorScheme === "dark") axe.withRules("color-contrast");
    expect(await violationsOf(axe), `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}

/** Runs axe on an exported game, or on the part of it that a selector finds. */
export async function expectAccessibleGame(page: Page, part?: string): Promise<void> {
  // Text that is fading in has less contrast than it will.
  await page.evaluate(() => {
    const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations === 1);
    return Promise.allSettled(ending.map(({ finished }) => finished));
  });
  const axe = new AxeBuilder({ page });
  expect(await violationsOf(part ? axe.include(part) : axe)).toEqual([]);
}
