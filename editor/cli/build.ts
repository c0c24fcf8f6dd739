import { mkdir, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Compiler, buildTarget, findTarget, hasErrors } from "#compiler";
import type { Target } from "#schemas";
import { STORY_SCRIPT, assetFiles, programInScript } from "../../plugins/target-web/index.ts";
import { PLUGINS } from "../app/plugins.ts";
import { causeOf } from "../server/file-errors.ts";
import { realRelative } from "../server/paths.ts";
import { readFolder } from "../server/read-folder.ts";
import { hostFor } from "./files.ts";
import { clearProgress, showProgress } from "./progress.ts";
import { ProjectErrors } from "./project.ts";
import { count, diagnosticJson, formatDiagnostics, printJson } from "./report.ts";

export interface BuildOptions {
  target: string;
  out: string;
  locale?: string;
  json?: boolean;
}

/** What a build writes there would be read as a part of the project. */
const OWN_FOLDER = /^(assets|locales|puzzles|routes|scenes|tables|words)(?:\/|$)/i;

function checkOut(folder: string, out: string): void {
  const path = realRelative(folder, out);
  if (path === "") throw new Error("--out is the project's own folder. Choose another.");
  const [, own] = OWN_FOLDER.exec(path) ?? [];
  if (own) throw new Error(`--out is among the project's ${own}. Choose another folder.`);
}

async function writeOut(out: string, path: string, content: string | Uint8Array): Promise<void> {
  const file = join(out, path);
  try {
    if (realRelative(out, dirname(file)).split("/")[0] === "..")
      throw new Error(`It would lie outside ${out}.`);
    await mkdir(dirname(file), { recursive: true });
    // A link of that name is replaced, and what it leads to stays as it is.
    await rm(file, { force: true });
    await writeFile(file, content);
  } catch (error) {
    throw new Error(`${file} cannot be written. ${causeOf(error)}`, { cause: error });
  }
}

/** A folder's name can give away as much as the files that it held. */
async function removeEmptyFolders(out: string, path: string): Promise<void> {
  try {
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) await rmdir(join(out, folder));
  } catch {
    // This one holds something, and so do those above it.
  }
}

/** Removes the assets that an earlier web export wrote in that folder, and that this one lacks. */
async function removeEarlierAssets(out: string, kept: ReadonlyMap<string, unknown>): Promise<void> {
  const paths = await readFile(join(out, STORY_SCRIPT), "utf8")
    .then((script) => assetFiles(programInScript(script)))
    .catch(() => []);
  for (const path of paths) {
    if (kept.has(path) || !/^assets\//i.test(realRelative(out, join(out, path)))) continue;
    await rm(join(out, path), { force: true });
    await removeEmptyFolders(out, relative(out, join(out, path)));
  }
}

/** A target starts once the project has been checked. */
function withProgress(target: Target): Target {
  return {
    ...target,
    build: (input) => {
      showProgress("Building", 0.5);
      return target.build(input);
    },
  };
}

export async function buildCommand(
  folder: string,
  { target, out, locale, json }: BuildOptions,
): Promise<void> {
  checkOut(folder, out);
  showProgress("Reading", 0);
  const source = await readFolder(folder);
  showProgress("Checking", 0.05);
  const { files, diagnostics } = await buildTarget(
    new Compiler(PLUGINS),
    source,
    withProgress(findTarget(PLUGINS, target)),
    hostFor(folder),
    locale,
  );
  if (hasErrors(diagnostics)) throw new ProjectErrors(diagnostics, source);

  if (files.has(STORY_SCRIPT)) await removeEarlierAssets(out, files);
  let bytes = 0;
  for (const [index, [path, content]] of [...files].entries()) {
    showProgress("Writing", 0.8 + (0.2 * index) / files.size);
    await writeOut(out, path, content);
    bytes += content.length;
  }
  clearProgress();
  if (json)
    return printJson({ files: [...files.keys()], bytes, diagnostics: diagnostics.map(diagnosticJson) });
  const size = `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;
  console.log(
    `${formatDiagnostics(diagnostics, source)}Built ${count(files.size, "file")} (${size}) in ${out}.`,
  );
}
