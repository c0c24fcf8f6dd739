import type { PluginSource } from "#schemas";
import { serveFolder } from "#server";
import { editorFile } from "./files.ts";
import { interruption } from "./interruption.ts";

export interface OpenOptions {
  port?: number;
  browser?: boolean;
  plugins?: PluginSource[];
}

async function showInBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  const explain = (): void => console.error("No browser could be started. Open the address above in one.");
  await open(url).then((browser) => browser.on("error", explain), explain);
}

/** Serves the editor until the process is told to stop. A failure is an error with a message for the writer. */
export async function openCommand(
  folder: string,
  { port, browser = true, plugins }: OpenOptions,
): Promise<void> {
  const server = await serveFolder(folder, { port, plugins, editorFiles: editorFile() });
  if (server.wasRunning && plugins)
    throw new Error(`${folder} is already open. Stop that server to open it with plugins.`);
  const stopped = server.wasRunning ? undefined : interruption();
  console.log(`${folder} is ${server.wasRunning ? "already open" : "open"} at\n\n  ${server.url}\n`);
  if (!server.wasRunning) console.log("Press Ctrl+C to stop.");
  if (browser) await showInBrowser(server.url);
  if (server.wasRunning) return;
  await stopped;
  await server.close();
}
