import { UndoManager } from "yjs";
import { COMMENTS_FILE } from "#schemas";
import type { Change, ProjectFiles, Role } from "#schemas";
import { commentChanges } from "./add-comment.ts";
import { anchorAt, findAnchor } from "./anchors.ts";
import { AssetSwaps } from "./asset-swaps.ts";
import { checkAsset } from "./check-changes.ts";
import { openCatalog } from "./catalog.ts";
import { watchFiles } from "./file-events.ts";
import type { ProjectDocument } from "./project-document.ts";
import { ROLE_LIMITS, allows } from "./roles.ts";
import type { Store } from "./store.ts";
import { UndoHistory } from "./undo-history.ts";
import type { ApplyOptions, ChangeListener, FileEvent, Workspace } from "./workspace.ts";

/** After a pause this long, typing starts a new undo step. */
const TYPING_PAUSE = 2000;

/** The origin of this tab's transactions, and the only one that undo takes back. */
class OwnEdit {
  readonly source: unknown;
  constructor(source: unknown) {
    this.source = source;
  }
}

/** The origin of this tab's transactions that undo passes over. */
const BOOKKEEPING = Symbol("bookkeeping");

export function createWorkspace(project: ProjectDocument, store: Store): Workspace {
  const { doc } = project;
  const { role = "edit" } = store;
  const history = new UndoManager(doc, { trackedOrigins: new Set([OwnEdit]), captureTimeout: TYPING_PAUSE });
  const steps = new UndoHistory(history, new AssetSwaps(project, store));
  const listeners = new Set<ChangeListener>();
  const undelivered: { events: FileEvent[]; origin: unknown }[] = [];
  const texts = new Map<string, string | undefined>();
  let files: ProjectFiles | undefined;
  /** A voiced story has tens of thousands, so a key must not list them again. */
  let assets: ProjectFiles["assets"] | undefined;
  let typingIn: string | undefined;
  let lastTravel: FileEvent[] = [];
  let delivering = false;

  watchFiles(project, (events, origin) => {
    files = undefined;
    if (events.some(({ kind }) => kind !== "edited")) assets = undefined;
    if (isOwn(origin)) store.edited(new Map(events.map(({ file }) => [file, texts.get(file) ?? ""])));
    for (const { file } of events) texts.delete(file);
    if (origin === history) lastTravel = lastTravel.concat(events);
    undelivered.push({ events, origin });
  });

  // Listeners run once Yjs has finished, so they may edit, and each hears of every change in order.
  doc.on("afterAllTransactions", () => {
    if (delivering) return;
    delivering = true;
    try {
      for (let next = undelivered.shift(); next; next = undelivered.shift())
        deliver(next.events, next.origin);
    } finally {
      delivering = false;
    }
  });

  function isOwn(origin: unknown): boolean {
    return origin instanceof OwnEdit || origin === history || origin === BOOKKEEPING;
  }

  /** The server would refuse anyway. This keeps the tab from showing what nobody else will see. */
  function requireRole(needed: Role): void {
    if (!allows(role, needed)) throw new Error(ROLE_LIMITS[role]);
  }

  function deliver(events: FileEvent[], origin: unknown): void {
    for (const listener of Array.from(listeners)) {
      // An earlier listener may have stopped this one, as when it closes a removed file.
      if (!listeners.has(listener)) continue;
      try {
        listener(events, origin instanceof OwnEdit ? origin.source : undefined, isOwn(origin));
      } catch (error) {
        // One failing panel must not leave the others with stale text.
        reportError(error);
      }
    }
  }

  function text(file: string): string | undefined {
    if (!texts.has(file)) texts.set(file, project.text(file));
    return texts.get(file);
  }

  function apply(
    changes: readonly Change[],
    { typing, source, step, undoable = true }: ApplyOptions = {},
  ): void {
    if (changes.length === 0) return;
    requireRole("edit");
    // The store is told what each file held before.
    for (const change of changes) text(change.file);
    if (!undoable) return project.apply(changes, BOOKKEEPING);
    const file = typing ? changes[0]?.file : undefined;
    if (file === undefined || file !== typingIn) steps.begin(step);
    typingIn = file;
    project.apply(changes, new OwnEdit(source));
  }

  function changeAsset(file: string, content: Blob | undefined, step?: symbol): Promise<void> {
    typingIn = undefined;
    return steps.changeAsset(file, content, step);
  }

  function travel(direction: "undo" | "redo"): FileEvent[] {
    typingIn = undefined;
    lastTravel = [];
    steps.travel(direction);
    return lastTravel;
  }

  function listen<Listener>(set: Set<Listener>, listener: Listener): () => void {
    set.add(listener);
    return () => void set.delete(listener);
  }

  return {
    home: store.home,
    role,
    canEdit: allows(role, "edit"),
    people: store.people,
    history: store.history,
    files: () =>
      (files ??= {
        texts: new Map(Array.from(project.keys.keys(), (file) => [file, text(file) ?? ""])),
        assets: (assets ??= new Map(project.assets.entries())),
        unreadable: new Map(project.unreadable.entries()),
      }),
    text,
    apply,
    onChange: (listener) => listen(listeners, listener),
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    canUndo: () => steps.can("undo"),
    canRedo: () => steps.can("redo"),
    assetsFollowed: () => steps.assetsFollowed,
    anchorAt: (file, offset) => anchorAt(project, file, offset),
    findAnchor: (anchor) => findAnchor(project, anchor),
    async addComment(entry) {
      requireRole("comment");
      if (role === "comment") await store.sendComment?.(entry);
      else apply(commentChanges(text(COMMENTS_FILE), entry), { undoable: false });
    },
    readAsset: (file) => store.readAsset(file),
    async writeAsset(file, content, step) {
      requireRole("edit");
      checkAsset(file, content.size);
      await changeAsset(file, content, step);
    },
    async removeAsset(file, step) {
      requireRole("edit");
      await changeAsset(file, undefined, step);
    },
    status: () => store.state.status,
    recoveredCopies: () => store.state.copies,
    async discardCopy(id) {
      await (await openCatalog()).delete("copies", id);
      store.state.setCopies(store.state.copies.filter((copy) => copy.id !== id));
    },
    onStatus: (listener) => listen(store.state.listeners, listener),
    async close() {
      await store.close();
      doc.destroy();
    },
  };
}
