import * as Y from "yjs";
import type { RecoveredCopy, UnsentWork } from "#schemas";
import { BrowserLog, deleteBrowserLog } from "./browser-log.ts";
import { DURABLE, openCatalog } from "./catalog.ts";
import { EDITOR_STATE_FORMAT } from "./format.ts";
import { hasReached } from "./milestone.ts";
import { newId } from "./new-id.ts";
import { ProjectDocument } from "./project-document.ts";
import type { ProjectInfo } from "./protocol.ts";
import { guardLines } from "./whole-lines.ts";
import type { Home } from "./workspace.ts";

// The browser stores a folder's document only while the server cannot save it. So it remembers nothing
// that could be laid over a folder that has since changed, except edits that are nowhere else.

export const BOTH_CHANGED =
  "These files changed in the folder while this browser had unsaved edits to them. The project has both sets of changes, and this is the browser's text as it was.";
const OTHER_DOCUMENT =
  "This text was not saved before the folder was replaced or opened afresh. It is not in the project.";

function lockName(id: string): string {
  return `scenewright-unsent-${id}`;
}

async function forget(id: string): Promise<void> {
  await (await openCatalog()).delete("unsent", id);
  await deleteBrowserLog(id);
}

/** One tab's document, stored in the browser until its server is back. */
export class Stash {
  private readonly id = newId();
  private readonly info: ProjectInfo;
  private readonly log: Promise<BrowserLog>;
  private readonly unlock = new AbortController();
  private listed = "";

  constructor(doc: Y.Doc, info: ProjectInfo) {
    this.info = info;
    this.log = this.open(doc);
  }

  private async open(doc: Y.Doc): Promise<BrowserLog> {
    // The lock tells other tabs that this one is alive and may add more, so they must not delete its stash.
    const held = new Promise((release) => this.unlock.signal.addEventListener("abort", release));
    void navigator.locks.request(lockName(this.id), () => held);
    return BrowserLog.open(this.id, doc);
  }

  async save(bases: Map<string, string>, milestone: string): Promise<void> {
    const files = [...bases.keys()];
    const log = await this.log;
    if (this.listed === "") log.keepAll();
    await log.flush();
    if (this.listed === files.join()) return;
    const { folder, documentId } = this.info;
    const work = { format: EDITOR_STATE_FORMAT, id: this.id, folder, documentId, milestone, bases };
    const { store, done } = (await openCatalog()).transaction("unsent", "readwrite", DURABLE);
    await Promise.all([store.put(work), done]);
    this.listed = files.join();
  }

  async close({ keep }: { keep: boolean }): Promise<void> {
    try {
      await (await this.log).close();
      if (!keep) await forget(this.id);
    } finally {
      this.unlock.abort();
    }
  }
}

export function textsOf(project: ProjectDocument, files: Iterable<string>): Map<string, string> {
  const texts = new Map<string, string>();
  for (const file of files) {
    const text = project.text(file);
    if (text !== undefined) texts.set(file, text);
  }
  return texts;
}

/** A copy of those of the texts that the project does not have, if there are any. */
export function copyOfDiffering(
  project: ProjectDocument,
  texts: ReadonlyMap<string, string>,
  { folder, cause }: Pick<RecoveredCopy, "folder" | "cause">,
): RecoveredCopy | undefined {
  const differing = new Map([...texts].filter(([file, text]) => project.text(file) !== text));
  if (differing.size === 0) return undefined;
  return {
    format: EDITOR_STATE_FORMAT,
    id: newId(),
    folder,
    time: Date.now(),
    cause,
    texts: differing,
  };
}

export async function storeCopy(copy: RecoveredCopy): Promise<void> {
  const { store, done } = (await openCatalog()).transaction("copies", "readwrite", DURABLE);
  await Promise.all([store.put(copy), done]);
}

/** Teammates change one another's files all day, so for them only a file that is gone is worth a copy. */
export function worthCopying(
  project: ProjectDocument,
  texts: Map<string, string>,
  home: Home,
): Map<string, string> {
  return home.kind === "team" ? new Map([...texts].filter(([file]) => !project.keys.has(file))) : texts;
}

async function takeUp(
  work: UnsentWork,
  project: ProjectDocument,
  info: ProjectInfo,
  home: Home,
): Promise<void> {
  const stashed = new ProjectDocument(new Y.Doc());
  await (await BrowserLog.open(work.id, stashed.doc)).close();
  let texts = textsOf(stashed, work.bases.keys());
  const isSameDocument = work.documentId === info.documentId && hasReached(project.doc, work.milestone);
  if (isSameDocument) {
    const before = Y.snapshot(project.doc);
    const mend = guardLines(stashed, work.bases);
    Y.applyUpdate(stashed.doc, Y.encodeStateAsUpdate(project.doc, Y.encodeStateVector(stashed.doc)));
    // With nothing new in it, the work was taken up before, and mending would bring back an old line.
    if (Y.equalSnapshots(before, Y.snapshot(stashed.doc))) return;
    mend();
    Y.applyUpdate(project.doc, Y.encodeStateAsUpdate(stashed.doc, Y.encodeStateVector(project.doc)));
    texts = worthCopying(project, texts, home);
  }
  const cause = isSameDocument ? BOTH_CHANGED : OTHER_DOCUMENT;
  const copy = copyOfDiffering(project, texts, { folder: info.folder, cause });
  if (copy) await storeCopy({ ...copy, id: work.id });
}

/**
 * Takes up what other tabs could not send: into the project if it is the same document, and as a copy if
 * it is not or if the files have changed. If there was any, call the result once the server has saved it.
 */
export async function recoverUnsentWork(
  unsent: readonly UnsentWork[],
  project: ProjectDocument,
  info: ProjectInfo,
  home: Home,
): Promise<(() => Promise<void>) | undefined> {
  const taken: string[] = [];
  for (const work of unsent) {
    await navigator.locks.request(lockName(work.id), { ifAvailable: true }, async (lock) => {
      await takeUp(work, project, info, home);
      if (lock) taken.push(work.id);
    });
  }
  if (taken.length === 0) return undefined;
  return async () => {
    for (const id of taken) await forget(id);
  };
}

export async function listUnsentWork(folder: string): Promise<UnsentWork[]> {
  const unsent = await (await openCatalog()).getAll("unsent");
  return unsent.filter((work) => work.folder === folder && work.format <= EDITOR_STATE_FORMAT);
}

export async function listCopies(folder: string): Promise<RecoveredCopy[]> {
  const copies = await (await openCatalog()).getAll("copies");
  return copies.filter((copy) => copy.folder === folder && copy.format <= EDITOR_STATE_FORMAT);
}
