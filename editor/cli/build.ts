import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { Compiler, buildTarget, findTarget, hasErrors } from "#compiler";
import { PLUGINS } from "../app/plugins.ts";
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

export async function buildCommand(
  folder: string,
  { target, out, locale, json }: BuildOptions,
): Promise<void> {
  if (resolve(out) === resolve(folder)) throw new Error("--out is the project's own folder. Choose another.");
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
    await mkdir(dirname(join(out, path)), { recursive: true });
    await writeFile(join(out, path), content);
    bytes += content.length;
  }
  if (json)
    return printJson({ files: [...files.keys()], bytes, diagnostics: diagnostics.map(diagnosticJson) });
  const size = `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;
  console.log(
    `${formatDiagnostics(diagnostics, source)}Built ${count(files.size, "file")} (${size}) in ${out}.`,
  );
}
