import type { Page } from "@playwright/test";

/** Milliseconds from the first event of the action to the frame in which an element has the text. */
export async function timeUntil(
  page: Page,
  act: () => Promise<void>,
  selector: string,
  text: string,
): Promise<number> {
  await page.evaluate(() => {
    performance.clearMarks("action");
    for (const type of ["input", "click", "keydown"]) {
      addEventListener(type, () => performance.mark("action"), { capture: true, once: true });
    }
  });
  const elapsed = page.waitForFunction(
    (wanted) => {
      const [start] = performance.getEntriesByName("action");
      const isShown = new RegExp(wanted.text).test(
        document.querySelector(wanted.selector)?.textContent ?? "\n",
      );
      return start && isShown && performance.now() - start.startTime;
    },
    { selector, text },
  );
  await act();
  return Number(await (await elapsed).jsonValue());
}
