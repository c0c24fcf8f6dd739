import type { PluginSource } from "#schemas";

export interface TeamOptions {
  /** The folder of the built editor. */
  editorFiles: string;
  /** The third-party plugins that the pages load. */
  plugins?: PluginSource[];
  /** 0 picks a free one. */
  port?: number;
  /** The address to listen on. Any but loopback needs `publicUrl`. */
  host?: string;
  /** Where a TLS proxy offers the server. */
  publicUrl?: string;
  /** The address of the Redis that joins this server to the others on the folder. */
  redis?: string;
  /** The owner's secret. Without it, the server makes a new link for the owner. */
  ownerSecret?: string;
  /** Revokes the owner's earlier links. */
  resetOwner?: boolean;
}

export interface TeamServer {
  /** The owner's link. A secret that was given is left out of it. */
  url: string;
  port: number;
  close(): Promise<void>;
}

/** Hosts the projects in a folder. A failure is an error with a message for the owner. */
export async function serveTeam(folder: string, options: TeamOptions): Promise<TeamServer> {
  // Loaded here, so that commands that only read a folder start without Yjs and Hocuspocus.
  const { startTeamServer } = await import("./team-server.ts");
  return startTeamServer(folder, options);
}
