import type * as Y from "yjs";
import { editsByFile, withUnixLineEnds } from "#schemas";
import type { Change, TextEdit } from "#schemas";
import { checkChanges } from "./check-changes.ts";
import { lineEdits } from "./line-edits.ts";

type DeltaStep = { retain: number } | { delete: number } | { insert: string };

function deltaOf(edits: readonly TextEdit[]): DeltaStep[] {
  const delta: DeltaStep[] = [];
  let done = 0;
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from > done) delta.push({ retain: from - done });
    if (to > from) delta.push({ delete: to - from });
    if (insert) delta.push({ insert: withUnixLineEnds(insert) });
    done = to;
  }
  return delta;
}

/**
 * How a project is laid out in a Yjs document. Each text is a top-level `Y.Text` with a key that outlasts
 * moves, so an edit made while someone else moves the file is kept. Two people who create the same file
 * arrive at the same key, and get both texts.
 */
export class ProjectDocument {
  readonly doc: Y.Doc;
  /** The key of each text file's `Y.Text`. */
  readonly keys: Y.Map<string>;
  /** The version of each asset. Its bytes stay outside Yjs. */
  readonly assets: Y.Map<string>;
  /** The cause for each unreadable file. */
  readonly unreadable: Y.Map<string>;

  constructor(doc: Y.Doc) {
    this.doc = doc;
    this.keys = doc.getMap("files");
    this.assets = doc.getMap("assets");
    this.unreadable = doc.getMap("unreadable");
  }

  shared(file: string): Y.Text | undefined {
    const key = this.keys.get(file);
    return key === undefined ? undefined : this.doc.getText(key);
  }

  text(file: string): string | undefined {
    return this.shared(file)?.toJSON();
  }

  /** Makes the changes in one transaction. Throws, and changes nothing, unless all can be made. */
  apply(changes: readonly Change[], origin?: unknown): void {
    checkChanges(this, changes);
    this.doc.transact(() => {
      for (const change of changes) {
        if (change.kind === "create") this.write(change.file, change.text);
      }
      for (const [file, edits] of editsByFile(changes)) this.edit(file, edits);
      for (const change of changes) {
        if (change.kind === "move") this.move(change.file, change.newFile);
        if (change.kind === "remove") this.remove(change.file);
      }
    }, origin);
  }

  /** Creates the file, or changes only the lines that differ. */
  write(file: string, text: string): void {
    if (!this.keys.has(file)) this.keys.set(file, this.freeKey(file));
    this.edit(file, lineEdits(this.text(file) ?? "", withUnixLineEnds(text)));
  }

  edit(file: string, edits: readonly TextEdit[]): void {
    const text = this.shared(file);
    if (!text) throw new Error(`There is no file called ${file}.`);
    const [only] = edits;
    if (only && edits.length === 1) {
      // These two start from where the last key fell, and a delta walks the text from its start.
      text.delete(only.from, only.to - only.from);
      text.insert(only.from, withUnixLineEnds(only.insert));
    } else {
      text.applyDelta(deltaOf(edits));
    }
  }

  move(file: string, newFile: string): void {
    const key = this.keys.get(file);
    if (key === undefined || file === newFile) return;
    this.remove(newFile);
    this.keys.delete(file);
    this.keys.set(newFile, key);
  }

  remove(file: string): void {
    const key = this.keys.get(file);
    if (key === undefined) return;
    this.keys.delete(file);
    // Two people who move one file at once leave it with two names.
    if (this.isInUse(key)) return;
    const text = this.doc.getText(key);
    text.delete(0, text.length);
  }

  private isInUse(key: string): boolean {
    return this.doc.share.has(key) && [...this.keys.values()].includes(key);
  }

  private freeKey(file: string): string {
    for (let attempt = 0; ; attempt++) {
      const key = `text ${attempt} ${file}`;
      if (!this.isInUse(key) && this.doc.getText(key).length === 0) return key;
    }
  }
}
