import type * as Y from "yjs";
import { messageOf } from "#schemas";
import type { CommentEntry, Role } from "#schemas";
import { serverHistory } from "./history/server-history.ts";
import type { ProjectHistory } from "./history/history.ts";
import type { People } from "./people.ts";
import type { ProjectDocument } from "./project-document.ts";
import { API } from "./protocol.ts";
import type { ProjectInfo } from "./protocol.ts";
import { allows } from "./roles.ts";
import { request, teamProjectOf } from "./server-api.ts";
import type { ServerAddress } from "./server-api.ts";
import { ServerLink } from "./server-link.ts";
import { SaveState } from "./store.ts";
import type { Store } from "./store.ts";
import { BOTH_CHANGED, Stash, copyOfDiffering, listCopies, listUnsentWork } from "./unsent-work.ts";
import { recoverUnsentWork, storeCopy, textsOf, worthCopying } from "./unsent-work.ts";
import { guardLines } from "./whole-lines.ts";
import type { Home } from "./workspace.ts";

function warn(error: unknown): void {
  console.warn(`Scenewright could not use this browser's storage. ${messageOf(error)}`);
}

/** Keeps a project on its server, and in the browser for as long as the server cannot. */
export class ServerStore implements Store {
  readonly home: Home;
  readonly role: Role;
  readonly people: People | undefined;
  readonly history: ProjectHistory;
  readonly state = new SaveState();
  private readonly project: ProjectDocument;
  private readonly server: ServerAddress;
  private readonly info: ProjectInfo;
  private readonly link: ServerLink;
  /** Each file with edits that the server has not confirmed, with the number of the last one and its text before the first. */
  private readonly unsaved = new Map<string, { last: number; base: string }>();
  /** An edit that is made any sooner, inside Yjs's own events, would be reported to the panels twice. */
  private readonly afterMerge: (() => void)[] = [];
  private stash: Stash | undefined;
  private recovered: { edit: number; forget: () => Promise<void> } | undefined;

  constructor(project: ProjectDocument, server: ServerAddress, info: ProjectInfo) {
    this.home = { kind: teamProjectOf(server) === undefined ? "folder" : "team", id: info.folder };
    this.role = info.role;
    this.project = project;
    this.server = server;
    this.info = info;
    this.history = serverHistory(server, () => this.whenSent());
    this.link = new ServerLink(server, info.documentId, project.doc, {
      saved: (edit) => this.saved(edit),
      failed: (cause) => this.failed(cause),
    });
    this.people = this.home.kind === "team" ? this.link.people : undefined;
    project.doc.on("beforeTransaction", (transaction) => this.guardUnsavedText(transaction));
    project.doc.on("afterAllTransactions", () => {
      for (const run of this.afterMerge.splice(0)) run();
    });
  }

  /** Resolves when the document has arrived, with the edits that earlier tabs could not send. */
  async load(): Promise<void> {
    const { folder } = this.info;
    // Read while the document is on its way. A failure is met again below.
    const stored = Promise.all([listUnsentWork(folder), listCopies(folder)]);
    stored.catch(() => undefined);
    await this.until(() => this.link.provider.synced);
    if (!allows(this.role, "edit")) return;
    try {
      const [unsent, copies] = await stored;
      const forget = await recoverUnsentWork(unsent, this.project, this.info, this.home);
      if (forget) {
        this.edited(new Map());
        this.recovered = { edit: this.link.edits, forget };
      }
      this.state.setCopies(unsent.length > 0 ? await listCopies(folder) : copies);
    } catch (error) {
      // The folder can be edited without the browser's storage.
      warn(error);
    }
  }

  edited(files: ReadonlyMap<string, string>): void {
    this.link.edited();
    for (const [file, before] of files)
      this.unsaved.set(file, { last: this.link.edits, base: this.unsaved.get(file)?.base ?? before });
    this.state.markSaving();
    if (this.stash || this.state.status.state === "failed") this.stashUnsaved();
  }

  async readAsset(file: string): Promise<Blob> {
    return (await request(this.server, API.asset, { query: { file } })).blob();
  }

  async writeAsset(file: string, content: Blob): Promise<void> {
    const before = this.project.assets.get(file);
    await request(this.server, API.asset, { query: { file }, method: "PUT", body: content });
    await this.until(() => this.project.assets.get(file) !== before);
  }

  async removeAsset(file: string): Promise<void> {
    await request(this.server, API.asset, { query: { file }, method: "DELETE" });
    await this.until(() => !this.project.assets.has(file));
  }

  async sendComment(entry: CommentEntry): Promise<void> {
    await request(this.server, API.comment, { method: "POST", body: JSON.stringify(entry) });
  }

  async close(): Promise<void> {
    await this.until(() => this.state.status.state !== "saving").catch(() => undefined);
    this.link.close();
    await this.stash?.close({ keep: true }).catch(warn);
  }

  private async whenSent(): Promise<void> {
    const { edits } = this.link;
    await this.until(
      () =>
        [...this.unsaved.values()].every(({ last }) => last > edits) || this.state.status.state === "failed",
    );
  }

  /** Waits for news from the server that makes a condition true. Rejects if the server is lost first. */
  private until(condition: () => boolean): Promise<void> {
    const { provider } = this.link;
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { status } = this.state;
        const isLost = status.state === "failed" && !provider.synced;
        if (!condition() && !isLost) return;
        provider.off("message", checkSoon);
        this.state.listeners.delete(checkSoon);
        if (isLost) reject(new Error(status.cause));
        else resolve();
      };
      const checkSoon = (): void => queueMicrotask(check);
      provider.on("message", checkSoon);
      this.state.listeners.add(checkSoon);
      check();
    });
  }

  private saved(edit: number): void {
    for (const [file, { last }] of this.unsaved) {
      if (last <= edit) this.unsaved.delete(file);
    }
    if (this.recovered && this.recovered.edit <= edit) {
      this.recovered.forget().catch(warn);
      this.recovered = undefined;
    }
    if (edit < this.link.edits) return this.state.setStatus({ state: "saving" });
    this.stash?.close({ keep: false }).catch(warn);
    this.stash = undefined;
    this.state.setStatus({ state: "saved", where: this.info.folder });
  }

  private failed(cause: string): void {
    this.state.setStatus({ state: "failed", cause });
    this.stashUnsaved();
  }

  private bases(): Map<string, string> {
    return new Map(Array.from(this.unsaved, ([file, { base }]) => [file, base]));
  }

  private stashUnsaved(): void {
    if (this.unsaved.size === 0) return;
    this.stash ??= new Stash(this.project.doc, this.info);
    this.stash.save(this.bases(), this.link.milestone).catch(warn);
  }

  /** Catching up may merge changes into lines that were edited offline, so that text is also kept whole. */
  private guardUnsavedText({ origin }: Y.Transaction): void {
    if (origin !== this.link.provider || this.link.provider.synced || this.unsaved.size === 0) return;
    const texts = textsOf(this.project, this.unsaved.keys());
    const mend = guardLines(this.project, this.bases());
    this.afterMerge.push(() => {
      if (mend().length > 0) this.edited(new Map());
      const kept = worthCopying(this.project, texts, this.home);
      const copy = copyOfDiffering(this.project, kept, { folder: this.info.folder, cause: BOTH_CHANGED });
      if (!copy) return;
      this.state.setCopies([...this.state.copies, copy]);
      storeCopy(copy).catch(warn);
    });
  }
}
