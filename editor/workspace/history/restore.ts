import { foldName } from "#schemas";
import type { Change, ProjectFiles } from "#schemas";
import { lineEdits } from "../line-edits.ts";
import { isInSnapshots } from "./history.ts";

/** The changes that make every text file what it was. Lines that are the same are not touched. */
export function restoreAll(present: ProjectFiles, earlier: ProjectFiles): Change[] {
  const changes: Change[] = [];
  const extra = new Map<string, string>();
  for (const file of present.texts.keys()) {
    if (isInSnapshots(file) && !earlier.texts.has(file) && !earlier.unreadable?.has(file))
      extra.set(file, foldName(file));
  }
  for (const [wanted, text] of earlier.texts) {
    // A name that differs only in case cannot be created beside the one that it replaces.
    const twin = present.texts.has(wanted)
      ? undefined
      : [...extra].find(([, id]) => id === foldName(wanted))?.[0];
    const file = twin ?? wanted;
    const now = present.texts.get(file);
    if (now === undefined) changes.push({ kind: "create", file, text });
    else for (const edit of lineEdits(now, text)) changes.push({ kind: "edit", file, ...edit });
    if (twin) changes.push({ kind: "move", file, newFile: wanted });
    extra.delete(file);
  }
  for (const file of extra.keys()) changes.push({ kind: "remove", file });
  return changes;
}
