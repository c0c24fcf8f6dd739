import { ASSET_LIMIT, describeLimit, editsByFile, fileRole, foldName, staysInside } from "#schemas";
import type { Change } from "#schemas";
import type { ProjectDocument } from "./project-document.ts";

function checkPath(file: string, role: "text" | "asset"): void {
  if (staysInside(file) && fileRole(file) === role) return;
  const rule =
    role === "asset" ? "a picture, a sound or a font under assets/" : "a script, a table or a YAML file";
  throw new Error(`"${file}" is not a name for ${rule}.`);
}

export function checkAsset(file: string, size: number): void {
  checkPath(file, "asset");
  if (size > ASSET_LIMIT) throw new Error(`${file} is larger than ${describeLimit(ASSET_LIMIT)}.`);
}

/** Throws unless all the changes can be made. A Yjs transaction cannot be taken back halfway. */
export function checkChanges(project: ProjectDocument, changes: readonly Change[]): void {
  const created = new Map<string, number>();
  for (const change of changes) {
    const target = change.kind === "move" ? change.newFile : change.file;
    const cause = project.unreadable.get(target) ?? project.unreadable.get(change.file);
    if (cause !== undefined) throw new Error(`${target} cannot be changed. ${cause}`);
    if (change.kind === "create") created.set(change.file, change.text.length);
    if (change.kind === "create" || change.kind === "move") checkNewName(project, target, change.file);
  }

  function lengthOf(file: string): number {
    const length = created.get(file) ?? project.shared(file)?.length;
    if (length === undefined) throw new Error(`There is no file called ${file}.`);
    return length;
  }

  for (const change of changes) {
    if (change.kind === "move") lengthOf(change.file);
  }
  for (const [file, edits] of editsByFile(changes)) {
    const length = lengthOf(file);
    let done = 0;
    for (const { from, to } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      if (from < done || to < from || to > length)
        throw new Error(`An edit does not fit ${file} at offset ${from}.`);
      done = to;
    }
  }
}

function checkNewName(project: ProjectDocument, file: string, oldName: string): void {
  checkPath(file, "text");
  if (project.keys.has(file)) return;
  // On macOS and Windows the two would be one file.
  const folded = foldName(file);
  const twin = [...project.keys.keys()].find((other) => other !== oldName && foldName(other) === folded);
  if (twin) throw new Error(`There is already a file called ${twin}.`);
}
