import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { PluginSource } from "#schemas";
import { IMPORTERS } from "../app/importers.ts";
import { PLUGINS } from "../app/plugins.ts";
import { loadPlugin } from "../app/third-party/guard.ts";
import { causeOf } from "../server/file-errors.ts";
import { colors } from "./colors.ts";
import { printable } from "./report.ts";

const reported = new Set<string>();

function warn(message: string): void {
  if (!reported.has(message)) console.error(colors.yellow(printable(message)));
  reported.add(message);
}

function readSource(path: string): PluginSource {
  const name = basename(path);
  try {
    return { name, code: readFileSync(path, "utf8") };
  } catch (error) {
    return { name, failure: `Its file cannot be read. ${causeOf(error)}` };
  }
}

/** Adds the plugins that `--plugin` names to those of this process. Nothing else loads any. */
export async function addPlugins(paths: readonly string[]): Promise<void> {
  for (const path of new Set(paths)) {
    const importModule = async (): Promise<{ default?: unknown }> => {
      const { failure } = readSource(path);
      if (failure) throw new Error(failure);
      return import(/* @vite-ignore */ pathToFileURL(resolve(path)).href);
    };
    const plugin = await loadPlugin(path, importModule, warn);
    PLUGINS.push(plugin);
    IMPORTERS.unshift(...(plugin.importers ?? []));
  }
}

/** For a server to hand to its pages. The files are read once, so a later change to the project's folder runs no new code. */
export function readPluginSources(paths: readonly string[]): PluginSource[] {
  return [...new Set(paths)].map(readSource);
}
