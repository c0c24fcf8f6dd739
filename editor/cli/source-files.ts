import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { SourceFile } from "#importing";
import { causeOf } from "../server/file-errors.ts";
import { isSkipped } from "../server/read-folder.ts";

function sourceFile(onDisk: string, path: string): SourceFile {
  return { path, size: statSync(onDisk).size, read: () => readFile(onDisk) };
}

/** Links are not followed: a story from a stranger could point them anywhere. */
function filesIn(folder: string, prefix: string): SourceFile[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (isSkipped(entry.name)) return [];
    const onDisk = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(onDisk, `${prefix}${entry.name}/`);
    return entry.isFile() ? [sourceFile(onDisk, prefix + entry.name)] : [];
  });
}

/** The files that these paths name, and all those in the folders that they name. */
export function listSourceFiles(paths: string[]): SourceFile[] {
  return [...new Set(paths)].flatMap((path) => {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return filesIn(path, "");
      if (!stats.isFile()) throw new Error("It is not a file.");
      return [sourceFile(path, basename(path))];
    } catch (error) {
      throw new Error(`${path}: ${causeOf(error)}`, {
        cause: error,
      });
    }
  });
}
