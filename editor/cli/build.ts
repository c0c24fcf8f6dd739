import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { Compiler, buildTarget, findTarget, hasErrors } from "#compiler";
import { fileRole } from "#schemas";
import { PLUGINS } from "../app/plugins.ts";
import { causeOf } from "../server/file-errors.ts";
import { readFolder } from "../server/read-folder.ts";
import { hostFor } from "./files.ts";
import { ProjectErrors } from "./project.ts";
import { count, diagnosticJson, formatDiagnostics, printJson } from "./report.ts";

export interface BuildOptions {
  target: string;
  out: string;
  locale?: string;
  json?: boolean;
}

/** A build among the project's assets would be packed into the next one. */
function checkOut(folder: string, out: string): void {
  const path = relative(folder, out).replaceAll(sep, "/");
  if (path === "") throw new Error("--out is the project's own folder. Choose another.");
  if (fileRole(`${path}/picture.png`) === "asset")
    throw new Error("--out is among the project's assets. Choose another folder.");
}

async function writeOut(file: string, content: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  } catch (error) {
    throw new Error(`${file} cannot be written. ${causeOf(error)}`, { cause: error });
  }
}

export async function buildCommand(
  folder: string,
  { target, out, locale, json }: BuildOptions,
): Promise<void> {
  checkOut(folder, out);
  const source = await readFolder(folder);
  const { files, diagnostics } = await buildTarget(
    new Compiler(PLUGINS),
    source,
    findTarget(PLUGINS, target),
    hostFor(folder),
    locale,
  );
  if (hasErrors(diagnostics)) throw new ProjectErrors(diagnostics, source);

  let bytes = 0;
  for (const [path, content] of files) {
    await writeOut(join(out, path), content);
    bytes += content.length;
  }
  if (json)
    return printJson({ files: [...files.keys()], bytes, diagnostics: diagnostics.map(diagnosticJson) });
  const size = `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;
  console.log(
    `${formatDiagnostics(diagnostics, source)}Built ${count(files.size, "file")} (${size}) in ${out}.`,
  );
}
