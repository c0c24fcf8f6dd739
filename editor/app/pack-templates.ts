import { zipSync } from "fflate";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { PLUGIN_TEMPLATE, TEMPLATES, templatePath } from "./templates.ts";

function readTree(folder: string): Record<string, Uint8Array> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !path.startsWith("."));
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}

/** A step of the build. One zip serves both `scenewright new` and the editor that has no server. */
export function packTemplates(repository: string, editorFiles: string): void {
  for (const { id, folder } of [...TEMPLATES, PLUGIN_TEMPLATE]) {
    const path = join(editorFiles, templatePath(id));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, zipSync(readTree(join(repository, folder)), { level: 1 }));
  }
}
