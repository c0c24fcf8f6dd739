import { strToU8, zipSync } from "fflate";
import type { Zippable } from "fflate";
import type { ProjectContent } from "./content.ts";

/** Left marked as made on DOS, a zip has its accented names garbled by `unzip`. */
const UNIX_FILES = { os: 3, attrs: 0o100644 * 2 ** 16 };

/** A zip that unpacks to a project's folder. */
export async function projectToZip(
  content: Pick<ProjectContent, "texts"> & Partial<ProjectContent>,
): Promise<Blob> {
  const entries: Zippable = {};
  for (const [file, text] of content.texts) entries[file] = [strToU8(text), { level: 3 }];
  // Pictures and sound are compressed already.
  for (const [file, blob] of content.assets ?? []) {
    entries[file] = [new Uint8Array(await blob.arrayBuffer()), { level: 0 }];
  }
  return new Blob([new Uint8Array(zipSync(entries, UNIX_FILES))], { type: "application/zip" });
}

/** Throws, with a message for the writer, unless the whole project can be read. */
export async function projectFromZip(zip: Blob): Promise<ProjectContent> {
  const { readZip } = await import("./read-zip.ts");
  return readZip(zip);
}
