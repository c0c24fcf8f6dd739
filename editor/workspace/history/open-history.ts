import type { SnapshotFile } from "#schemas";
import type { Archive, Vault } from "./archive.ts";
import type { ProjectHistory } from "./history.ts";

/** The history that a vault holds. `present` gives the project as it is now. The code loads on first use. */
export function openHistory(vault: Vault, present: () => SnapshotFile[]): ProjectHistory {
  let archive: Promise<Archive> | undefined;
  const open = (): Promise<Archive> =>
    (archive ??= import("./archive.ts").then((loaded) => new loaded.Archive(vault, present)));
  return {
    list: async () => (await open()).list(),
    take: async (request) => (await open()).take(request),
    read: async (id) => (await open()).read(id),
    remove: async (id) => (await open()).remove(id),
  };
}
