import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import type { AssetMove } from "#edits";
import { applyChanges } from "#schemas";
import type { Change } from "#schemas";
import { causeOf } from "../server/file-errors.ts";
import { locate, rootOf } from "../server/paths.ts";
import { writeAtomically, writeTextFile } from "../server/write-file.ts";

type Undo = () => void;

function write(root: string, file: string, text: string): Undo {
  const path = locate(root, file);
  const before = existsSync(path) ? readFileSync(path) : undefined;
  writeTextFile(root, file, text);
  return () => (before ? writeAtomically(path, before) : rmSync(path));
}

function moveOnDisk(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
  try {
    for (let folder = dirname(from); ; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // This ends at the first folder that still holds something.
  }
}

function move(root: string, { file, newFile }: AssetMove): Undo {
  try {
    // The folders are located and not the files, so that a link moves and not what it leads to.
    const place = (path: string): string => locate(root, dirname(path)) + path.slice(dirname(path).length);
    const [from, to] = [place(file), place(newFile)];
    moveOnDisk(from, to);
    return () => moveOnDisk(to, from);
  } catch (error) {
    throw new Error(`${file} could not be moved. ${causeOf(error)}`, { cause: error });
  }
}

/**
 * Makes changes to a project's texts on disk, and moves assets. If one step fails, those before it are taken back.
 * Gives the texts that changed.
 */
export function writeChanges(
  folder: string,
  before: ReadonlyMap<string, string>,
  changes: readonly Change[],
  moves: readonly AssetMove[] = [],
): Map<string, string> {
  const texts = new Map(
    [...applyChanges(before, changes)].filter(([file, text]) => text !== before.get(file)),
  );
  const root = rootOf(folder);
  const done: Undo[] = [];
  try {
    for (const [file, text] of texts) done.push(write(root, file, text));
    for (const step of moves) done.push(move(root, step));
  } catch (error) {
    for (const undo of done.toReversed()) undo();
    throw error;
  }
  return texts;
}
