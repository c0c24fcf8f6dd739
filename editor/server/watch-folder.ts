import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { fileRole } from "#schemas";
import { causeOf } from "./file-errors.ts";
import { isSkipped } from "./read-folder.ts";

/**
 * Reports each project file that changes, and no file when a whole folder comes or goes. Resolves, once it
 * is watching, to a function that stops it.
 */
export async function watchFolder(
  root: string,
  changed: (file?: string) => void,
): Promise<() => Promise<void>> {
  const fileOf = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    // Editors and git replace a file by removing it first, which the caller's own delay covers.
    atomic: false,
    ignored(path, stats) {
      const file = fileOf(path);
      return file.split("/").some(isSkipped) || (stats?.isFile() === true && !fileRole(file));
    },
  });
  watcher.on("all", (event, path) => changed(event.endsWith("Dir") ? undefined : fileOf(path)));
  watcher.on("error", (error) =>
    console.error(`Changes made by other programs may not show. ${causeOf(error)}`),
  );
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return () => watcher.close();
}
