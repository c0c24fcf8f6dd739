import { DURABLE, keysOf, openCatalog } from "../catalog.ts";
import type { ProjectDocument } from "../project-document.ts";
import type { Vault } from "./archive.ts";
import { snapshotOf } from "./history.ts";
import type { ProjectHistory } from "./history.ts";
import { openHistory } from "./open-history.ts";

function browserVault(id: string): Vault {
  const get = async (name: string): Promise<{ bytes: Uint8Array; usedAt: number } | undefined> =>
    (await openCatalog()).get("history", [id, name]);
  return {
    names: async () => (await (await openCatalog()).getAllKeys("history", keysOf(id))).map((key) => key[1]),
    read: async (name) => (await get(name))?.bytes,
    usedAt: async (name) => (await get(name))?.usedAt,
    async write(name, bytes) {
      const { store, done } = (await openCatalog()).transaction("history", "readwrite", DURABLE);
      await Promise.all([store.put({ bytes, usedAt: Date.now() }, [id, name]), done]);
    },
    async touch(name) {
      const found = await get(name);
      if (found) await (await openCatalog()).put("history", { ...found, usedAt: Date.now() }, [id, name]);
    },
    remove: async (name) => (await openCatalog()).delete("history", [id, name]),
  };
}

/** The history of a project in this browser's library. */
export function browserHistory(id: string, project: ProjectDocument): ProjectHistory {
  return openHistory(browserVault(id), () => snapshotOf(project));
}
