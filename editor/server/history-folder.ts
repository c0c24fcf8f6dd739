import { readFile, readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import type { SnapshotFile } from "#schemas";
import { openHistory } from "#workspace";
import type { ProjectHistory } from "#workspace";
import { isMissing } from "./file-errors.ts";
import { locateStateFile, writeStateFile } from "./state-folder.ts";

const HISTORY_FOLDER = "history";

function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error: unknown) => {
    if (!isMissing(error)) throw error;
    return undefined;
  });
}

/** The snapshots in a project's `.scenewright/`. Listing and reading them writes nothing. */
export function folderHistory(root: string, present: () => SnapshotFile[] = () => []): ProjectHistory {
  const pathOf = (name: string): string => locateStateFile(root, join(HISTORY_FOLDER, name));
  return openHistory(
    {
      names: async () => (await unlessMissing(readdir(pathOf("")))) ?? [],
      read: (name) => unlessMissing(readFile(pathOf(name))),
      write: async (name, bytes) => void writeStateFile(root, join(HISTORY_FOLDER, name), bytes),
      touch: (name) => unlessMissing(utimes(pathOf(name), new Date(), new Date())),
      usedAt: async (name) => (await unlessMissing(stat(pathOf(name))))?.mtimeMs,
      remove: (name) => rm(pathOf(name), { force: true }),
    },
    present,
  );
}
