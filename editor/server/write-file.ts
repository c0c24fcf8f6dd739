import { accessSync, chmodSync, constants, existsSync, mkdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { NOT_UTF8, TEXT_LIMIT, TOO_LARGE, TOO_MANY_LINES, decodeText, hasTooManyLines } from "#schemas";
import { causeOf } from "./file-errors.ts";
import { inStyleOf } from "./line-ends.ts";
import { locate, rootOf } from "./paths.ts";

/** After a crash or a full disk, the file holds either all of the old content or all of the new. */
export function writeAtomically(path: string, content: string | Uint8Array, newMode?: number): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming would get past a file's own write protection.
  if (existing) accessSync(path, constants.W_OK);
  mkdirSync(dirname(path), { recursive: true });
  // Always the same name, so that the next write clears away a draft that a crash left.
  const draft = join(dirname(path), `.${basename(path)}.scenewright-draft`);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, content, { flush: true, flag: "wx", mode: newMode });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Writes a text whose lines end in "\n" to a project's file, atomically, keeping the file's line endings and
 * byte-order mark. An unchanged file is left alone. Throws, with a message for the writer, if the file is
 * unreadable or outside the project.
 */
export function writeTextFile(folder: string, file: string, text: string): void {
  try {
    // Once written, such a text could not be read again, and the edit could not be undone.
    if (Buffer.byteLength(text) > TEXT_LIMIT) throw new Error(TOO_LARGE);
    if (hasTooManyLines(text)) throw new Error(TOO_MANY_LINES);
    const path = locate(rootOf(folder), file);
    if (!existsSync(path)) return writeAtomically(path, text);
    const bytes = readFileSync(path);
    const before = decodeText(bytes);
    if (before === undefined) throw new Error(NOT_UTF8);
    if (before !== text) writeAtomically(path, inStyleOf(bytes.toString(), text));
  } catch (error) {
    throw new Error(`${file} could not be written. ${causeOf(error)}`, { cause: error });
  }
}

/** Removes a project's file. For a link, that is the link and not what it leads to. */
export function removeFile(root: string, file: string): void {
  try {
    locate(root, file);
    rmSync(join(root, file), { force: true });
  } catch (error) {
    throw new Error(`${file} could not be removed. ${causeOf(error)}`, { cause: error });
  }
}
