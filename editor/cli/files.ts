import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildInput } from "#schemas";

/** Both are built into `dist/`: the command in `cli`, and the editor beside it. */
const EDITOR_FOLDER = "../editor/";

export function editorFile(path = ""): string {
  return fileURLToPath(new URL(EDITOR_FOLDER + path, import.meta.url));
}

export function readResource(path: string): Promise<Uint8Array> {
  return readFile(editorFile(path));
}

/** How a target reads a project's assets and Scenewright's own files. */
export function hostFor(folder: string): Pick<BuildInput, "readAsset" | "readResource"> {
  return { readAsset: (path) => readFile(join(folder, path)), readResource };
}
