import { existsSync } from "node:fs";
import { join } from "node:path";
import { listWithOr } from "#language";
import { PROJECT_FILE } from "#schemas";
import type { ProjectFiles } from "#schemas";
import { filesOfSnapshot } from "#workspace";
import { folderHistory } from "../server/history-folder.ts";
import { readFolder } from "../server/read-folder.ts";
import { findCommit, readCommit } from "./git-files.ts";

export interface Version {
  label: string;
  files: ProjectFiles;
}

type Finder = (folder: string, name: string) => Promise<ProjectFiles | undefined>;

const FINDERS: Record<string, Finder> = {
  async git(folder, name) {
    const commit = findCommit(folder, name);
    return commit === undefined ? undefined : readCommit(folder, commit);
  },
  async snapshot(folder, wanted) {
    const archive = folderHistory(folder);
    const all = await archive.list();
    const named = all.find(({ id, name }) => id === wanted || name?.toLowerCase() === wanted.toLowerCase());
    const found = named ?? (wanted === "latest" ? all[0] : undefined);
    return found && filesOfSnapshot(await archive.read(found.id), (await readFolder(folder)).assets);
  },
  folder: async (_, name) => (existsSync(join(name, PROJECT_FILE)) ? readFolder(name) : undefined),
};

/** A git revision, a snapshot or a folder. A name that could mean two of them needs its kind in front. */
export async function findVersion(folder: string, given: string): Promise<Version> {
  const [, only, name = given] = /^(git|snapshot|folder):(.+)$/s.exec(given) ?? [];
  const found: Version[] = [];
  for (const kind of only ? [only] : Object.keys(FINDERS)) {
    const files = await FINDERS[kind]!(folder, name);
    if (files) found.push({ label: `${kind}:${name}`, files });
  }
  if (found.length === 1) return found[0]!;
  if (found.length > 1)
    throw new Error(`"${name}" is ambiguous. Write ${listWithOr(found.map(({ label }) => label))}.`);
  throw new Error(
    `"${given}" is not a git revision, a snapshot or a project's folder. --list shows the snapshots.`,
  );
}

/** The last commit if it has the project, and else the latest snapshot. */
export async function lastVersion(folder: string): Promise<Version> {
  for (const [kind, name] of [
    ["git", "HEAD"],
    ["snapshot", "latest"],
  ] as const) {
    const files = await FINDERS[kind]!(folder, name);
    if (files?.texts.has(PROJECT_FILE)) return { label: `${kind}:${name}`, files };
  }
  throw new Error(
    `"${folder}" has no commit and no snapshot to compare with. Name another project's folder.`,
  );
}
