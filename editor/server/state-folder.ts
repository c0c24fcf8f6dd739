import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { ServerFile } from "#schemas";
import { serverFile, versioned } from "#schemas/editor-state";
import { EDITOR_STATE_FORMAT, refuseNewerState } from "#workspace";
import { isMissing } from "./file-errors.ts";
import { followLinks, rootOf } from "./paths.ts";
import { writeAtomically } from "./write-file.ts";

export const STATE_FOLDER = ".scenewright";
const SERVER_FILE = "server.json";
const OWNER_ONLY = 0o600;

/** A project from someone else may bring links in its state folder. */
export function locateStateFile(root: string, name: string): string {
  const folder = join(rootOf(root), STATE_FOLDER, sep);
  const path = followLinks(join(folder, name));
  if (path.startsWith(folder)) return path;
  throw new Error(`${STATE_FOLDER} holds a link. Delete that; no work is lost.`);
}

/** Two servers may start on one folder at once, and would clash over an atomic write's draft. */
function hideFromGit(folder: string): void {
  const path = join(folder, ".gitignore");
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) rmSync(path, { force: true });
  if (!stats?.isFile() || stats.size === 0) writeFileSync(path, "*\n", { flush: true });
}

/** The path of one of the editor's own files. Makes their folder again if it was deleted. */
export function prepareStateFile(root: string, name: string): string {
  const folder = join(root, STATE_FOLDER);
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats) mkdirSync(folder, { mode: 0o700, recursive: true });
  else if (!stats.isDirectory())
    throw new Error(`${STATE_FOLDER} is not a folder. Delete it; no work is lost.`);
  hideFromGit(folder);
  return locateStateFile(root, name);
}

export function writeStateFile(root: string, name: string, content: string | Uint8Array): string {
  const path = prepareStateFile(root, name);
  writeAtomically(path, content, OWNER_ONLY);
  return path;
}

export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The JSON on each line, or undefined for a damaged line. */
export function parseLines(text: string): unknown[] {
  // What follows the last line end was cut short by a crash.
  return text.split("\n").slice(0, -1).map(parseLine);
}

/** The lines of a state file, parsed. Refuses a newer format. */
export function readStateFile(root: string, name: string): unknown[] {
  let text = "";
  try {
    text = readFileSync(join(root, STATE_FOLDER, name), "utf8");
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
  const lines = parseLines(text);
  refuseNewerState(`${STATE_FOLDER}/${name}`, versioned.safeParse(lines[0]).data?.format ?? 0);
  return lines;
}

/** How this folder was last served. A copy of the folder shares nothing with the original. */
export function readServerFile(root: string): ServerFile | undefined {
  const last = serverFile.safeParse(readStateFile(root, SERVER_FILE)[0]).data;
  return last?.folder === root ? last : undefined;
}

export function writeServerFile(root: string, token: string, port: number): void {
  const content: ServerFile = { format: EDITOR_STATE_FORMAT, folder: root, token, port, pid: process.pid };
  writeStateFile(root, SERVER_FILE, `${JSON.stringify(content)}\n`);
}
