import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { staysInside } from "#schemas";
import { isMissing } from "./file-errors.ts";

/** Follows the links in as much of the path as exists. */
export function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error;
    return join(followLinks(dirname(path)), basename(path));
  }
}

/** The way from a folder to a path, with "/" and with the links in both followed. */
export function realRelative(folder: string, path: string): string {
  return relative(followLinks(resolve(folder)), followLinks(resolve(path))).replaceAll(sep, "/");
}

/** The real path of a project's folder, which the other functions here take as `root`. */
export function rootOf(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch (error) {
    throw isMissing(error) ? new Error(`There is no folder called "${folder}".`) : error;
  }
}

/** Where a project's file is, or would be, on disk. Throws if that is outside the project or hidden in it. */
export function locate(root: string, file: string): string {
  if (!staysInside(file)) throw new Error("It is not a path inside the project.");
  const path = followLinks(join(root, file));
  const prefix = root.endsWith(sep) ? root : root + sep;
  if (!path.startsWith(prefix) || path.includes(`${sep}.`, prefix.length - 1)) {
    throw new Error("It is a link that leads outside the project. Copy the file in instead.");
  }
  return path;
}
