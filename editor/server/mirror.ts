import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as Y from "yjs";
import { PROJECT_FILE, fileRole, foldName, staysInside } from "#schemas";
import type { MirrorStep } from "#schemas";
import { ProjectDocument, refuseNewerProject, watchFiles } from "#workspace";
import { causeOf } from "./file-errors.ts";
import { Journal, updateEntry } from "./journal.ts";
import type { JournalNews, StoredJournal } from "./journal.ts";
import { mergeTexts } from "./merge.ts";
import { MirroredTexts } from "./mirrored-texts.ts";
import { listFiles, readProjectFile } from "./read-folder.ts";
import { removeFile, writeTextFile } from "./write-file.ts";

function setOrDelete(map: Y.Map<string>, key: string, value: string | undefined): void {
  if (value === undefined) map.delete(key);
  else if (map.get(key) !== value) map.set(key, value);
}

/**
 * Keeps a document in its journal, and the same as its folder. Its work is synchronous, so no edit can
 * come between reading a file and merging it.
 */
export class Mirror {
  private readonly root: string;
  private readonly project: ProjectDocument;
  private mirrored = new MirroredTexts();
  private readonly journal: Journal;
  /** Files that may differ between the document and the disk. */
  private suspects = new Set<string>();
  private suspectsAll = true;
  /** Whether the folder has been taken in at least once. */
  hasRead = false;

  /** With `isShared`, other servers mirror the folder too, and only one of them may be in `sync` at a time. */
  constructor(doc: Y.Doc, { header, entries }: StoredJournal, isShared = false) {
    this.root = header.folder;
    this.project = new ProjectDocument(doc);
    this.journal = new Journal(header, isShared, () => ({
      ...updateEntry(Y.encodeStateAsUpdate(doc)),
      ...this.mirrored.summary(),
    }));
    this.replay({ entries, isWhole: true });
    doc.on("update", (update, origin) => {
      if (origin !== this && origin !== this.journal) this.journal.append(updateEntry(update));
    });
    watchFiles(this.project, (events, origin) => {
      if (origin !== this) events.forEach(({ file }) => this.suspects.add(file));
    });
  }

  /** Has the next sync look at a file, or with none given, at the whole folder. */
  suspect(file?: string): void {
    if (file === undefined) this.suspectsAll = true;
    else this.suspects.add(file);
  }

  /** Whether some files still wait for a sync. */
  get isBehind(): boolean {
    return this.suspects.size > 0;
  }

  /**
   * Takes in the disk's changes, then writes the document's. Throws unless all is then safe on disk. Edited
   * files beyond `mostEdited` wait for the next sync, and until then their edits are only in the journal.
   */
  sync(mostEdited = Infinity): void {
    if (!existsSync(this.root)) throw new Error(`The folder ${this.root} was moved or deleted.`);
    let waiting: string[] = [];
    try {
      this.replay(this.journal.beginTurn());
      this.refuseNewerFolder();
      // What cannot be recorded is not taken in, or a restart would take it in a second time.
      this.commit();
      waiting = this.putOff(mostEdited);
      this.takeIn();
      this.hasRead = true;
      this.writeOut();
    } finally {
      this.journal.endTurn();
      this.suspects = new Set([...waiting, ...this.suspects]);
    }
  }

  close(): void {
    this.journal.close();
  }

  private replay({ entries, isWhole }: JournalNews): void {
    const { doc } = this.project;
    if (isWhole) this.mirrored = new MirroredTexts();
    doc.transact(() => {
      for (const entry of entries) {
        if (entry.update) Y.applyUpdate(doc, Buffer.from(entry.update, "base64"));
        this.mirrored.replay(entry);
      }
    }, this.journal);
  }

  /** A file that is new or gone never waits, because the two halves of a move must be made together. */
  private putOff(most: number): string[] {
    if (this.suspectsAll) return [];
    const isEdited = (file: string): boolean => this.project.keys.has(file) && this.mirrored.texts.has(file);
    const waiting = [...this.suspects].filter(isEdited).slice(most);
    for (const file of waiting) this.suspects.delete(file);
    return waiting;
  }

  private commit(): void {
    try {
      this.journal.commit();
    } catch (error) {
      throw new Error(`Nothing can be saved in ${this.root}. ${causeOf(error)}`, { cause: error });
    }
  }

  /** A number that was typed in the editor does not count, or it could never be corrected there. */
  private refuseNewerFolder(): void {
    const found = readProjectFile(this.root, PROJECT_FILE);
    if (found.kind === "text" && found.text !== this.mirrored.texts.get(PROJECT_FILE))
      refuseNewerProject(found.text);
  }

  private takeIn(): void {
    const { doc, keys, assets, unreadable } = this.project;
    if (this.suspectsAll) {
      const known = [
        listFiles(this.root),
        keys.keys(),
        assets.keys(),
        unreadable.keys(),
        this.mirrored.texts.keys(),
      ];
      for (const file of known.flatMap((files) => [...files])) this.suspects.add(file);
      this.suspectsAll = false;
    }
    doc.transact((transaction) => {
      const before = Y.encodeStateVector(doc);
      const mirrored: MirrorStep[] = [];
      for (const file of this.suspects) {
        if (staysInside(file) && fileRole(file)) mirrored.push(...this.takeInFile(file));
        else this.suspects.delete(file);
      }
      const hasChanged = transaction.changed.size > 0 || mirrored.length > 0;
      // Recorded before the transaction ends, which is when the tabs hear of it.
      if (hasChanged) this.journal.append({ ...updateEntry(Y.encodeStateAsUpdate(doc, before)), mirrored });
    }, this);
  }

  private takeInFile(file: string): MirrorStep[] {
    const { project } = this;
    const found = readProjectFile(this.root, file);
    setOrDelete(project.assets, file, found.kind === "asset" ? found.version : undefined);
    setOrDelete(project.unreadable, file, found.kind === "unreadable" ? found.cause : undefined);
    if (fileRole(file) === "asset") return [];

    const onDisk = found.kind === "text" ? found.text : undefined;
    const ours = project.text(file);
    const merged = mergeTexts(this.mirrored.base(file, onDisk), ours, onDisk);
    if (merged === undefined) project.remove(file);
    else if (found.kind === "unreadable") this.setAside(file);
    else if (merged !== ours) project.write(file, merged);
    return this.mirrored.settle(file, onDisk);
  }

  /** Gives another name to text that cannot be written over an unreadable file. */
  private setAside(file: string): void {
    let number = 1;
    const name = (): string => `unsaved-${number}-${basename(file)}.txt`;
    while (this.project.keys.has(name()) || existsSync(join(this.root, name()))) number++;
    this.project.move(file, name());
    this.suspects.add(name());
  }

  private writeOut(): void {
    const pending = new Map<string, string | undefined>();
    for (const file of this.suspects) {
      const text = this.project.text(file);
      if (fileRole(file) === "text" && text !== this.mirrored.texts.get(file)) pending.set(file, text);
      else this.suspects.delete(file);
    }
    if (pending.size > 0) {
      this.journal.append({
        writing: Array.from(pending, ([file, text]) => this.mirrored.begin(file, text)),
      });
    }
    this.commit();

    const failures: unknown[] = [];
    for (const [file, text] of inSafeOrder(pending)) {
      // A moved file keeps its old name until the new one is written.
      if (text === undefined && failures.length > 0) continue;
      try {
        if (text === undefined) removeFile(this.root, file);
        else writeTextFile(this.root, file, text);
        this.journal.append({ mirrored: this.mirrored.settle(file, text) });
        this.suspects.delete(file);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}

/** Removals come last, except where a file system that ignores letter case would take the new file. */
function inSafeOrder(pending: ReadonlyMap<string, string | undefined>): [string, string | undefined][] {
  const written = new Set([...pending].flatMap(([file, text]) => (text === undefined ? [] : foldName(file))));
  function rank([file, text]: [string, string | undefined]): number {
    if (text !== undefined) return 0;
    return written.has(foldName(file)) ? -1 : 1;
  }
  return [...pending].sort((a, b) => rank(a) - rank(b));
}
