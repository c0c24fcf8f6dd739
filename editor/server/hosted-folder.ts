import type { IncomingMessage } from "node:http";
import { LimitError } from "#schemas";
import { Hocuspocus } from "@hocuspocus/server";
import type { Document } from "@hocuspocus/server";
import type { WebSocket } from "ws";
import type { Role } from "#schemas";
import { ProjectDocument } from "#workspace";
import type { SaveReport } from "#workspace";
import { broadcastInBatches } from "./broadcast.ts";
import type { Cluster } from "./cluster.ts";
import { discardJournal, newJournal, readJournal } from "./journal.ts";
import type { StoredJournal } from "./journal.ts";
import { Mirror } from "./mirror.ts";
import { folderSizeFault, listFiles } from "./read-folder.ts";
import { relay } from "./relay.ts";
import { Room } from "./room.ts";
import { Saver } from "./saver.ts";
import type { InTurn } from "./saver.ts";
import { tabHooks } from "./tab-messages.ts";
import type { TabContext } from "./tab-messages.ts";
import { watchFolder } from "./watch-folder.ts";

/** Lets another program finish writing before its file is read. */
const DISK_DELAY = 80;
/** For edits that no tab asks to have confirmed, because it closed first. */
const EDIT_DELAY = 400;

/** A project's folder as a live document, on a Hocuspocus of its own. */
export interface HostedFolder {
  readonly root: string;
  /** What the tabs call it. */
  readonly name: string;
  readonly document: Document;
  readonly project: ProjectDocument;
  connect(socket: WebSocket, request: IncomingMessage, role: Role): void;
  /** Saves now, and tells the tabs of a file that the server itself changed. */
  refresh(file: string): Promise<unknown>;
  /** Saves one last time. Throws if that fails. */
  close(): Promise<void>;
}

export interface HostOptions {
  name: string;
  cluster?: Cluster;
  /** How many edited files one save may write. Without it, Saved means that all are written. */
  mostEdited?: number;
}

interface Loaded {
  document: Document;
  mirror: Mirror;
}

async function load(hocuspocus: Hocuspocus, root: string, isShared: boolean): Promise<Loaded> {
  async function from(journal: StoredJournal): Promise<Loaded> {
    const { document } = await hocuspocus.openDirectConnection(journal.header.documentId);
    if (!document) throw new Error("The document was closed while it was being opened.");
    broadcastInBatches(document);
    return { document, mirror: new Mirror(document, journal, isShared) };
  }
  const stored = readJournal(root);
  const { document, mirror } = await from(stored ?? newJournal(root)).catch(() => {
    // A journal whose updates Yjs cannot read is damaged like any other.
    discardJournal(root);
    return from(newJournal(root));
  });
  try {
    mirror.sync();
  } catch (error) {
    // A folder that cannot even be read in is not worth showing. One file that cannot be written is.
    if (mirror.hasRead) return { document, mirror };
    mirror.close();
    document.destroy();
    throw error;
  }
  return { document, mirror };
}

export async function hostFolder(root: string, options: HostOptions): Promise<HostedFolder> {
  const fault = folderSizeFault(root, listFiles(root));
  if (fault) throw new LimitError(`${root}: ${fault}`);
  const { name, cluster, mostEdited = Infinity } = options;
  const inTurn: InTurn = async (work) => (cluster ? cluster.inTurn(root, work) : work());
  const hocuspocus = new Hocuspocus();
  const { document, mirror } = await inTurn(() => load(hocuspocus, root, cluster !== undefined));
  const room = new Room(document);
  const saver = new Saver(mirror, {
    inTurn,
    mostEdited,
    report: (failure) => document.broadcastStateless(JSON.stringify({ failure } satisfies SaveReport)),
  });
  hocuspocus.configure(tabHooks(document, saver, room));
  document.on("update", (_update, origin) => {
    if (origin !== mirror) saver.saveWithin(EDIT_DELAY);
  });

  let diskIsSettling: ReturnType<typeof setTimeout> | undefined;
  const stopWatching = watchFolder(root, (file) => {
    mirror.suspect(file);
    clearTimeout(diskIsSettling);
    diskIsSettling = setTimeout(() => saver.saveWithin(0), DISK_DELAY);
  });
  // A file may have changed between being read and being watched.
  mirror.suspect();

  async function stop(): Promise<void> {
    stopWatching();
    clearTimeout(diskIsSettling);
    await saver.close().finally(() => document.destroy());
  }
  const stopRelaying = await (cluster && relay(cluster, document, room, saver))?.catch(
    async (error: unknown) => {
      await stop();
      throw error;
    },
  );

  return {
    root,
    name,
    document,
    project: new ProjectDocument(document),
    connect: (socket, request, role) =>
      hocuspocus.handleConnection(socket, request, { role } satisfies TabContext),
    refresh(file) {
      mirror.suspect(file);
      return new Promise((resolve) => saver.save(resolve));
    },
    async close() {
      stopRelaying?.();
      await stop();
    },
  };
}
