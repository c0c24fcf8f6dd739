import { PROJECT_FILE, mediaTypeOf, messageOf } from "#schemas";
import type { LibraryProject } from "#schemas";
import type { BrowserLog } from "./browser-log.ts";
import { DURABLE, openCatalog } from "./catalog.ts";
import { browserHistory } from "./history/browser-history.ts";
import { newId } from "./new-id.ts";
import type { ProjectDocument } from "./project-document.ts";
import { SaveState } from "./store.ts";
import type { Store } from "./store.ts";
import { joinTabs } from "./tab-channel.ts";

const RETRY_AFTER = 2000;
/** The project list shows when a project changed to the minute, so it is not told of every key. */
const LISTING_INTERVAL = 30_000;

/** Keeps a project of the library in IndexedDB, and in step with other tabs. */
export function createBrowserStore(
  project: ProjectDocument,
  log: BrowserLog,
  listing: LibraryProject,
): Store {
  const { id } = listing;
  const state = new SaveState();
  const saved = { state: "saved", where: "this browser" } as const;
  // This keeps YAML out of the page's first script. It is asked for now, because saving must need no network.
  const settings = import("./project-settings.ts");
  let saving: Promise<void> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let listingIsStale = false;
  let listedAt = 0;

  async function updateListing(): Promise<void> {
    listingIsStale = false;
    listedAt = Date.now();
    const title = (await settings).titleIn(project.text(PROJECT_FILE));
    const { store, done } = (await openCatalog()).transaction("projects", "readwrite");
    const update = async (): Promise<void> => {
      if (await store.getKey(id)) await store.put({ ...listing, title, changed: listedAt });
    };
    await Promise.all([update(), done]);
  }

  async function saveAll(): Promise<void> {
    try {
      do {
        await log.flush();
        if (listingIsStale) await updateListing();
      } while (log.isBehind);
      state.setStatus(saved);
    } catch (error) {
      const isGone = error instanceof Error && error.name === "InvalidStateError";
      const cause = isGone ? "This project was deleted from the browser's storage." : messageOf(error);
      state.setStatus({ state: "failed", cause });
      retry = setTimeout(save, RETRY_AFTER);
    } finally {
      saving = undefined;
    }
  }

  function save(): void {
    clearTimeout(retry);
    state.markSaving();
    saving ??= saveAll();
  }

  /** Stores or removes an asset's bytes, and then lists it in the document. */
  async function changeAsset(file: string, content?: Blob): Promise<void> {
    try {
      const { store, done } = (await openCatalog()).transaction("assets", "readwrite", DURABLE);
      await Promise.all([content ? store.put(content, [id, file]) : store.delete([id, file]), done]);
    } catch (error) {
      throw new Error(`${file} could not be saved. ${messageOf(error)}`, { cause: error });
    }
    if (content) project.assets.set(file, newId());
    else project.assets.delete(file);
    await saving;
  }

  state.setStatus(saved);
  // Other tabs' updates are stored too: this tab's edits build on them, and that tab may fail to save.
  project.doc.on("update", save);
  const leaveTabs = joinTabs(id, project.doc);

  return {
    home: { kind: "browser", id },
    state,
    history: browserHistory(id, project),
    edited(files) {
      listingIsStale ||= files.has(PROJECT_FILE) || Date.now() - listedAt > LISTING_INTERVAL;
    },
    async readAsset(file) {
      const content = await (await openCatalog()).get("assets", [id, file]);
      if (!content) throw new Error(`There is no file called ${file}.`);
      return typed(file, content);
    },
    writeAsset: changeAsset,
    removeAsset: (file) => changeAsset(file),
    async close() {
      leaveTabs();
      project.doc.off("update", save);
      await saving;
      clearTimeout(retry);
      await log.close();
    },
  };
}

function typed(file: string, content: Blob): Blob {
  return content.slice(0, content.size, mediaTypeOf(file));
}
