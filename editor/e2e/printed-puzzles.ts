import { expect, type Page } from "@playwright/test";
import { scenewright } from "./command.ts";
import { inRepository } from "./open-editor.ts";

interface PrintedPuzzle {
  offered: string[];
  solution: { lines: string[]; score: number };
}

/** What `scenewright puzzles` prints for the sample. */
export function printed(...flags: string[]): PrintedPuzzle[] {
  const { stdout } = scenewright("puzzles", inRepository("sample-project"), ...flags, "--json");
  return (JSON.parse(stdout) as { puzzles: PrintedPuzzle[] }).puzzles;
}

/** Plays the answer that the command printed for a word select puzzle. */
export async function pickWords(page: Page, { solution }: PrintedPuzzle): Promise<void> {
  for (const word of solution.lines.join(" ").split(" "))
    await page.locator(".poem-tile").evaluateAll((tiles, text) => {
      (tiles.find((tile) => tile.firstChild?.textContent === text) as HTMLElement).click();
    }, word);
  await page.getByRole("button", { name: "Hand in", exact: true }).click();
  await expect(page.locator(".poem-stamp small")).toHaveText(String(solution.score));
  await page.getByRole("button", { name: "Continue", exact: true }).last().click();
}
