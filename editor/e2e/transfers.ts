// Files that go into a page and come out of it.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

interface Downloaded {
  name: string;
  path: string;
  bytes: Buffer;
}

/** `act` is a button or menu item to click, or whatever else starts the download. */
export async function downloadFrom(page: Page, act: Locator | (() => Promise<void>)): Promise<Downloaded> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    typeof act === "function" ? act() : act.click(),
  ]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/** Clicks what asks for a file, and answers with one. */
export async function chooseFile(opener: Locator, name: string, content: string | Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** Drops texts, by their file names. */
export async function dropFiles(target: Locator, files: Record<string, string>): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await target.dispatchEvent("drop", { dataTransfer });
}
