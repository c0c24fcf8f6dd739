import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { PROJECT_FILE, foldName } from "#schemas";
import type { LibraryProject } from "#schemas";
import { EDITOR_STATE_FORMAT, fileNameFor, titleIn } from "#workspace";
import type { ProjectContent } from "#workspace";
import { Refusal, newSecret } from "../access.ts";
import { GIT_FILES } from "../git-files.ts";
import { rootOf } from "../paths.ts";
import { isSkipped, listFiles, readProjectFile } from "../read-folder.ts";
import { STATE_FOLDER, prepareStateFile } from "../state-folder.ts";
import { writeAtomically } from "../write-file.ts";

function isProject(folder: string): boolean {
  return existsSync(join(folder, PROJECT_FILE));
}

/** The real path of a project in a team's folder. A team's folder that is itself a project holds only that. */
export function findProject(home: string, name: string): string | undefined {
  if (isProject(home)) return name === basename(home) ? home : undefined;
  if (isSkipped(name) || !readdirSync(home).includes(name)) return undefined;
  const folder = join(home, name);
  // One whose project.yaml was removed in the editor can still be opened and repaired.
  return isProject(folder) || existsSync(join(folder, STATE_FOLDER)) ? rootOf(folder) : undefined;
}

function describe(id: string, root: string): LibraryProject {
  const settings = readProjectFile(root, PROJECT_FILE);
  const changed = listFiles(root).reduce(
    (latest, file) => Math.max(latest, statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0),
    0,
  );
  return {
    format: EDITOR_STATE_FORMAT,
    id,
    title: settings.kind === "text" ? titleIn(settings.text) : id,
    changed,
  };
}

/** The most recently changed comes first. */
export function listProjects(home: string): LibraryProject[] {
  if (isProject(home)) return [describe(basename(home), home)];
  return readdirSync(home)
    .filter((name) => !isSkipped(name) && isProject(join(home, name)))
    .map((name) => describe(name, rootOf(join(home, name))))
    .sort((a, b) => b.changed - a.changed);
}

function freeName(home: string, title: string): string {
  const taken = new Set(readdirSync(home).map(foldName));
  const wanted = fileNameFor(title);
  let name = wanted;
  for (let number = 2; taken.has(foldName(name)); number++) name = `${wanted}-${number}`;
  return name;
}

/** The project appears whole or not at all, and never in place of another. */
export async function addProject(home: string, { texts, assets }: ProjectContent): Promise<LibraryProject> {
  if (isProject(home))
    throw new Refusal(409, "This server hosts one project. To host more, serve a folder that holds them.");
  const draft = prepareStateFile(home, `draft-${newSecret()}`);
  mkdirSync(draft);
  try {
    for (const [file, text] of [...Object.entries(GIT_FILES), ...texts]) {
      writeAtomically(join(draft, file), text);
      // Each write waits for the disk, and people in other projects must not wait for all of them.
      await setImmediate();
    }
    for (const [file, blob] of assets)
      writeAtomically(join(draft, file), new Uint8Array(await blob.arrayBuffer()));
    const name = freeName(home, titleIn(texts.get(PROJECT_FILE)));
    renameSync(draft, join(home, name));
    return describe(name, join(home, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
