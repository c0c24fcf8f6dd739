import type { Connection, Document, Hocuspocus } from "@hocuspocus/server";
import { EDITOR_STATE_FORMAT } from "#workspace";
import type { ProjectInfo, SaveReport } from "#workspace";
import { causeOf } from "./file-errors.ts";
import { newJournal, readJournal } from "./journal.ts";
import type { StoredJournal } from "./journal.ts";
import { Mirror } from "./mirror.ts";
import { watchFolder } from "./watch-folder.ts";

/** Lets another program finish writing before its file is read. */
const DISK_DELAY = 80;
/** For edits that no tab asks to have confirmed, because it closed first. */
const EDIT_DELAY = 400;
const RETRY_AFTER = 2000;

/** A project's folder as a live document on a Hocuspocus server. */
export interface HostedFolder {
  readonly info: ProjectInfo;
  readonly document: Document;
  /** Saves everything, and tells the tab how that went. */
  confirm(connection: Connection, save: number): void;
  /** Tells the tabs at once of a file that the server itself wrote. */
  refresh(file: string): void;
  /** Saves one last time. Throws if that fails. */
  close(): void;
}

async function load(
  hocuspocus: Hocuspocus,
  journal: StoredJournal,
): Promise<{ document: Document; mirror: Mirror }> {
  const { document } = await hocuspocus.openDirectConnection(journal.header.documentId);
  if (!document) throw new Error("The document was closed while it was being opened.");
  return { document, mirror: new Mirror(document, journal) };
}

export async function hostFolder(hocuspocus: Hocuspocus, root: string): Promise<HostedFolder> {
  const stored = readJournal(root);
  const fresh = (): ReturnType<typeof load> => load(hocuspocus, newJournal(root));
  // A journal whose updates Yjs cannot read is damaged like any other.
  const { document, mirror } = await (stored ? load(hocuspocus, stored).catch(fresh) : fresh());
  let failure: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let diskIsSettling: ReturnType<typeof setTimeout> | undefined;

  function sync(): void {
    clearTimeout(timer);
    timer = undefined;
    const before = failure;
    try {
      mirror.sync();
      failure = undefined;
    } catch (error) {
      failure = causeOf(error);
      timer = setTimeout(sync, RETRY_AFTER);
    }
    if (failure !== before) document.broadcastStateless(JSON.stringify({ failure } satisfies SaveReport));
  }

  document.on("update", (_update, origin) => {
    if (origin !== mirror) timer ??= setTimeout(sync, EDIT_DELAY);
  });
  const stopWatching = watchFolder(root, (file) => {
    mirror.suspect(file);
    clearTimeout(diskIsSettling);
    diskIsSettling = setTimeout(sync, DISK_DELAY);
  });
  sync();

  function close(): void {
    stopWatching();
    sync();
    clearTimeout(timer);
    clearTimeout(diskIsSettling);
    mirror.close();
    document.destroy();
    if (failure !== undefined) throw new Error(failure);
  }

  // A folder that cannot even be read in is not worth showing. One file that cannot be written is.
  if (!mirror.hasRead) close();

  return {
    info: { format: EDITOR_STATE_FORMAT, documentId: document.name, folder: root },
    document,
    confirm(connection, save) {
      sync();
      connection.sendStateless(JSON.stringify({ save, failure } satisfies SaveReport));
    },
    refresh(file) {
      mirror.suspect(file);
      sync();
    },
    close,
  };
}
