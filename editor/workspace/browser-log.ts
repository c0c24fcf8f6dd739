import { wrap } from "idb";
import { IndexeddbPersistence, PREFERRED_TRIM_SIZE, clearDocument } from "y-indexeddb";
import * as Y from "yjs";
import { DURABLE } from "./catalog.ts";

/** How long the writer has to pause before the log is folded into one record. */
const COMPACT_AFTER = 5000;
const UPDATES = "updates";

function databaseName(id: string): string {
  return `scenewright-${id}`;
}

export async function deleteBrowserLog(id: string): Promise<void> {
  await clearDocument(databaseName(id));
}

/**
 * A document in IndexedDB. y-indexeddb opens and loads it. The writes are made here, because y-indexeddb
 * tells neither when one is on disk nor when one failed.
 */
export class BrowserLog {
  private readonly persistence: IndexeddbPersistence;
  private unwritten: Uint8Array[] = [];
  private queue: Promise<void> = Promise.resolve();
  private compaction: ReturnType<typeof setTimeout> | undefined;

  /** Loads what is stored into `doc`. Later updates are kept until `flush` writes them. */
  static async open(id: string, doc: Y.Doc): Promise<BrowserLog> {
    const persistence = new IndexeddbPersistence(databaseName(id), doc);
    doc.off("update", persistence._storeUpdate);
    await persistence._db;
    await persistence.whenSynced;
    return new BrowserLog(persistence);
  }

  private constructor(persistence: IndexeddbPersistence) {
    this.persistence = persistence;
    persistence.doc.on("update", this.keep);
  }

  private readonly keep = (update: Uint8Array): void => void this.unwritten.push(update);

  get isBehind(): boolean {
    return this.unwritten.length > 0;
  }

  /** Has the next flush write the whole document, for one that had content before the log was opened. */
  keepAll(): void {
    this.unwritten = [Y.encodeStateAsUpdate(this.persistence.doc)];
  }

  /** Resolves when every update so far is on disk. After a failure, the next call tries them again. */
  flush(): Promise<void> {
    const written = this.queue.then(() => this.write());
    this.queue = written.catch(() => undefined);
    return written;
  }

  async close(): Promise<void> {
    this.persistence.doc.off("update", this.keep);
    await this.queue;
    clearTimeout(this.compaction);
    await this.persistence.destroy();
  }

  private async write(): Promise<void> {
    const count = this.unwritten.length;
    if (count === 0) return;
    const transaction = wrap(await this.persistence._db).transaction(UPDATES, "readwrite", DURABLE);
    await Promise.all([transaction.store.add(Y.mergeUpdates(this.unwritten.slice())), transaction.done]);
    this.unwritten.splice(0, count);
    clearTimeout(this.compaction);
    // A compaction that fails leaves the log as it was.
    this.compaction = setTimeout(() => void this.compact().catch(() => undefined), COMPACT_AFTER);
  }

  private async compact(): Promise<void> {
    const { store, done } = wrap(await this.persistence._db).transaction(UPDATES, "readwrite", DURABLE);
    const replace = async (): Promise<void> => {
      if ((await store.count()) < PREFERRED_TRIM_SIZE) return;
      const { doc } = this.persistence;
      // Another tab may have stored updates that have not reached this one.
      const stored: Uint8Array[] = await store.getAll();
      doc.transact(() => stored.forEach((update) => Y.applyUpdate(doc, update)), this.persistence);
      await Promise.all([store.clear(), store.add(Y.encodeStateAsUpdate(doc))]);
    };
    await Promise.all([replace(), done]);
  }
}
