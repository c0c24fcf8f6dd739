import { openDB } from "idb";
import type { DBSchema, IDBPDatabase } from "idb";
import { messageOf } from "#schemas";
import type { LibraryProject, RecoveredCopy, UnsentWork } from "#schemas";
import { EDITOR_STATE_FORMAT } from "./format.ts";

/** Everything that the browser keeps, apart from the Yjs documents. */
interface CatalogSchema extends DBSchema {
  projects: { key: string; value: LibraryProject };
  assets: { key: [project: string, file: string]; value: Blob };
  history: { key: [project: string, name: string]; value: { bytes: Uint8Array; usedAt: number } };
  unsent: { key: string; value: UnsentWork };
  copies: { key: string; value: RecoveredCopy };
}

export type Catalog = IDBPDatabase<CatalogSchema>;

/** The transaction completes only when the disk has the data. */
export const DURABLE = { durability: "strict" } as const;

let opened: Promise<Catalog> | undefined;

async function open(): Promise<Catalog> {
  const forget = (): void => void (opened = undefined);
  try {
    const catalog = await openDB<CatalogSchema>("scenewright", EDITOR_STATE_FORMAT, {
      upgrade(database) {
        for (const name of ["projects", "unsent", "copies"] as const) {
          database.createObjectStore(name, { keyPath: "id" });
        }
        database.createObjectStore("assets");
        database.createObjectStore("history");
      },
      blocking() {
        catalog.close();
        forget();
      },
      terminated: forget,
    });
    return catalog;
  } catch (error) {
    queueMicrotask(forget);
    const message =
      error instanceof Error && error.name === "VersionError"
        ? "This browser's projects were saved by a newer version of Scenewright. Nothing was changed."
        : `This browser does not let Scenewright store anything. ${messageOf(error)}`;
    throw new Error(message, { cause: error });
  }
}

export function openCatalog(): Promise<Catalog> {
  return (opened ??= open());
}

export function keysOf(project: string): IDBKeyRange {
  // An array sorts after every string.
  return IDBKeyRange.bound([project], [project, []]);
}
