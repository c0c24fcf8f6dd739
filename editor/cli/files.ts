import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

/** Both are built into `dist/`: the command in `cli`, and the editor beside it. */
const EDITOR_FOLDER = "../editor/";

export function editorFile(path = ""): string {
  return fileURLToPath(new URL(EDITOR_FOLDER + path, import.meta.url));
}

export function readResource(path: string): Promise<Uint8Array> {
  return readFile(editorFile(path));
}
