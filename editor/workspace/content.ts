import type { Workspace } from "./workspace.ts";

/** A whole project in memory. */
export interface ProjectContent {
  texts: ReadonlyMap<string, string>;
  assets: ReadonlyMap<string, Blob>;
  /** Files of the source that are not here. The writer should be told. */
  leftOut?: readonly string[];
}

/** The project as it is now. It has all the text even when the server is lost; its assets are then left out. */
export async function contentOf(workspace: Workspace): Promise<ProjectContent> {
  const files = workspace.files();
  const assets = new Map<string, Blob>();
  const leftOut = [...(files.unreadable?.keys() ?? [])];
  for (const file of files.assets.keys()) {
    try {
      assets.set(file, await workspace.readAsset(file));
    } catch {
      leftOut.push(file);
    }
  }
  return { texts: files.texts, assets, leftOut };
}
