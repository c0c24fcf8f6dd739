/** Offsets count UTF-16 units in a text whose lines end in "\n". `to` is exclusive. */
export interface Range {
  from: number;
  to: number;
}

export interface TextEdit extends Range {
  insert: string;
}

/**
 * One step of an edit to the project. In a list, every range refers to the text as it was before the
 * list, and ranges do not overlap. Creating happens first, then edits, then moves and removals.
 */
export type Change =
  | ({ kind: "edit"; file: string } & TextEdit)
  | { kind: "create"; file: string; text: string }
  | { kind: "move"; file: string; newFile: string }
  | { kind: "remove"; file: string };

/** What happened to one file. */
export type FileEvent =
  /** The edits' ranges refer to the text before them. */
  | { kind: "edited"; file: string; edits: TextEdit[] }
  | { kind: "written"; file: string; text: string }
  | { kind: "asset"; file: string; version: string }
  | { kind: "unreadable"; file: string; cause: string }
  | { kind: "removed"; file: string };

/** Inserts at one offset keep their order in the list. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (edit.from < done) throw new Error(`Two edits overlap at offset ${edit.from}.`);
    result += text.slice(done, edit.from) + edit.insert;
    done = edit.to;
  }
  return result + text.slice(done);
}

export function editsByFile(changes: readonly Change[]): Map<string, TextEdit[]> {
  const edits = new Map<string, TextEdit[]>();
  for (const change of changes) {
    if (change.kind !== "edit") continue;
    const list = edits.get(change.file) ?? [];
    list.push(change);
    edits.set(change.file, list);
  }
  return edits;
}

/** Returns the files as they are after the changes, and leaves the given map alone. */
export function applyChanges(
  files: ReadonlyMap<string, string>,
  changes: readonly Change[],
): Map<string, string> {
  const result = new Map(files);
  for (const change of changes) {
    if (change.kind === "create") result.set(change.file, change.text);
  }
  for (const [file, edits] of editsByFile(changes)) {
    result.set(file, applyEdits(result.get(file) ?? "", edits));
  }
  for (const change of changes) {
    if (change.kind === "move") result.set(change.newFile, result.get(change.file) ?? "");
    if (change.kind === "move" || change.kind === "remove") result.delete(change.file);
  }
  return result;
}
