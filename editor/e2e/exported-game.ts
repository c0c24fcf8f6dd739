import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const COMMAND = fileURLToPath(new URL("../../dist/cli/scenewright.js", import.meta.url));

/** For tests and benchmarks: exports a project with the built command, and gives the file:// address of its page. */
export function exportGame(project: string, out: string): string {
  execFileSync(process.execPath, [COMMAND, "build", project, "--target", "web", "--out", out]);
  return pathToFileURL(join(out, "index.html")).href;
}

export function writeProject(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
