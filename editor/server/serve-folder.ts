import type { PluginSource } from "#schemas";

export interface ServeOptions {
  /** 0 picks a free one. Without it, the folder gets the port that it had last time, if that is free. */
  port?: number;
  /** The folder of the built editor. */
  editorFiles: string;
  /** The third-party plugins that the pages load. */
  plugins?: PluginSource[];
}

/** `url` is the editor's whole address, with its token. */
export type FolderServer =
  | { url: string; wasRunning: false; close(): Promise<void> }
  /** Another process already serves the folder. */
  | { url: string; wasRunning: true };

/** Serves the editor for a folder, on loopback. A failure is an error with a message for the writer. */
export async function serveFolder(folder: string, options: ServeOptions): Promise<FolderServer> {
  // Loaded here, so that commands that only read a folder start without Yjs and Hocuspocus.
  const { startFolderServer } = await import("./folder-server.ts");
  return startFolderServer(folder, options);
}
