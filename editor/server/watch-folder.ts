import { statSync, watch } from "node:fs";
import type { FSWatcher } from "node:fs";
import { join } from "node:path";
import { fileRole } from "#schemas";
import { isMissing } from "./file-errors.ts";
import { isSkipped, listFiles } from "./read-folder.ts";

/** Gathers the many folders that one copy or checkout makes. */
const REWATCH_AFTER = 20;

function warn(error: unknown): void {
  if (!isMissing(error)) console.error(`Changes made by other programs may not show. ${String(error)}`);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * Reports each project file that changes, and no file when a whole folder comes or goes. Returns a function
 * that stops it. Only folders are watched: a watch on a file, as chokidar sets, can go deaf when the file is
 * replaced, and every save replaces one.
 */
export function watchFolder(root: string, changed: (file?: string) => void): () => void {
  let watchers = new Map<string, FSWatcher>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function hear(prefix: string, name: string | null): void {
    if (name !== null && isSkipped(name)) return;
    const file = prefix + name;
    if (name === null || watchers.has(`${file}/`) || isFolder(join(root, file))) {
      timer ??= setTimeout(watchAgain, REWATCH_AFTER);
    } else if (fileRole(file)) {
      changed(file);
    }
  }

  function watchAll(): void {
    const earlier = watchers;
    watchers = new Map();
    try {
      // Each folder is watched before it is listed, so nothing can appear in it unnoticed.
      listFiles(root, (prefix) => {
        const watcher = watch(join(root, prefix), (_event, name) => hear(prefix, name));
        watchers.set(prefix, watcher.on("error", warn));
      });
    } catch (error) {
      warn(error);
      // A folder went away during the walk.
      if (isMissing(error) && isFolder(root)) timer = setTimeout(watchAgain, REWATCH_AFTER);
    }
    earlier.forEach((watcher) => watcher.close());
  }

  function watchAgain(): void {
    timer = undefined;
    watchAll();
    changed();
  }

  watchAll();
  return () => {
    clearTimeout(timer);
    watchers.forEach((watcher) => watcher.close());
  };
}
