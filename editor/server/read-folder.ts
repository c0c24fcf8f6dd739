import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  LimitError,
  NOT_UTF8,
  PROJECT_FILE,
  TEXT_LIMIT,
  TOO_LARGE,
  TOO_MANY_LINES,
  comparePaths,
  decodeText,
  fileRole,
  hasTooManyLines,
  projectSizeFault,
} from "#schemas";
import type { ProjectFiles } from "#schemas";
import { causeOf, isMissing } from "./file-errors.ts";
import { locate, rootOf } from "./paths.ts";

export type DiskFile =
  | { kind: "text"; text: string }
  | { kind: "asset"; version: string }
  | { kind: "unreadable"; cause: string }
  | { kind: "absent" };

const MOST_ENTRIES = 200_000;
/** Links between folders can multiply the paths without end. */
const MOST_LINKED = 1000;

export function isSkipped(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** The real path of a link to a folder of the project. */
function linkedFolder(root: string, link: string): string | undefined {
  try {
    const path = locate(root, link);
    return statSync(path).isDirectory() ? path : undefined;
  } catch {
    return undefined;
  }
}

/** The paths of the project's files, in written order. `entering` gets each folder as "" or "a/b/". */
export function listFiles(root: string, entering?: (prefix: string) => void): string[] {
  const files: string[] = [];
  let entries = 0;
  let linked = 0;
  const tooMany = (most: number, things: string): Error =>
    new LimitError(`${root} holds more than ${most.toLocaleString("en")} ${things}.`);
  function visit(path: string, prefix: string, above: string[]): void {
    entering?.(prefix);
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      if (isSkipped(entry.name)) continue;
      if (++entries > MOST_ENTRIES) throw tooMany(MOST_ENTRIES, "files and folders");
      const file = prefix + entry.name;
      let folder = entry.isDirectory() ? join(path, entry.name) : undefined;
      if (entry.isSymbolicLink()) folder = linkedFolder(root, file);
      if (folder === undefined) {
        if (fileRole(file)) files.push(file);
      } else if (!above.includes(folder)) {
        if (entry.isSymbolicLink() && ++linked > MOST_LINKED)
          throw tooMany(MOST_LINKED, "paths through linked folders");
        visit(folder, `${file}/`, [...above, folder]);
      }
    }
  }
  visit(root, "", [root]);
  return files.sort(comparePaths);
}

export function readProjectFile(root: string, file: string): DiskFile {
  const isAsset = fileRole(file) === "asset";
  try {
    const path = locate(root, file);
    const stats = statSync(path);
    if (!stats.isFile()) return { kind: "absent" };
    if (isAsset) return { kind: "asset", version: `${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}` };
    if (stats.size > TEXT_LIMIT) return { kind: "unreadable", cause: TOO_LARGE };
    const text = decodeText(readFileSync(path));
    if (text === undefined) return { kind: "unreadable", cause: NOT_UTF8 };
    return hasTooManyLines(text) ? { kind: "unreadable", cause: TOO_MANY_LINES } : { kind: "text", text };
  } catch (error) {
    return isAsset || isMissing(error) ? { kind: "absent" } : { kind: "unreadable", cause: causeOf(error) };
  }
}

function sizeOf(path: string): number {
  try {
    return statSync(path).size;
  } catch {
    // Reading it will name the cause.
    return 0;
  }
}

/** Goes by the sizes on disk, so that nothing has to be read. A file that is too large by itself never is. */
export function folderSizeFault(root: string, files: readonly string[]): string | undefined {
  const sizes = files.filter((file) => fileRole(file) === "text").map((file) => sizeOf(join(root, file)));
  return projectSizeFault({ text: sizes.reduce((total, size) => total + (size > TEXT_LIMIT ? 0 : size), 0) });
}

/** Reads a project. Throws, with a message for the writer, only if the folder itself cannot be read. */
export async function readFolder(folder: string): Promise<ProjectFiles> {
  const root = rootOf(folder);
  if (!statSync(root).isDirectory()) throw new Error(`"${folder}" is a file. Name the project's folder.`);
  const texts = new Map<string, string>();
  const assets = new Map<string, string>();
  const unreadable = new Map<string, string>();
  const files = listFiles(root);
  const fault = folderSizeFault(root, files);
  if (fault) return { texts, assets, unreadable: unreadable.set(PROJECT_FILE, fault) };
  for (const file of files) {
    const found = readProjectFile(root, file);
    if (found.kind === "text") texts.set(file, found.text);
    if (found.kind === "asset") assets.set(file, found.version);
    if (found.kind === "unreadable") unreadable.set(file, found.cause);
  }
  return { texts, assets, unreadable };
}
