import type { PluginSource } from "#schemas";
import { API } from "./protocol.ts";
import type { ProjectInfo } from "./protocol.ts";

/** Where a project is served: the address of its page, with the secret. */
export type ServerAddress = URL;

/** The server of this page, if `scenewright open` or `serve` serves it. Otherwise the page is the static site. */
export function findServer(): ServerAddress | undefined {
  const address = new URL(location.href);
  return address.searchParams.has("token") || teamProjectOf(address) !== undefined ? address : undefined;
}

/** The link to a project on a team's server, or with "" to the list of them. A browser never sends what follows "#". */
export function teamAddress(base: URL, project: string, secret: string): ServerAddress {
  return new URL(`?team${project && `=${encodeURIComponent(project)}`}#token=${secret}`, base);
}

/** Undefined for a folder's server. */
export function teamProjectOf(server: ServerAddress): string | undefined {
  return server.searchParams.get("team") ?? undefined;
}

export function secretIn(server: ServerAddress): string {
  const secret = new URLSearchParams(server.hash.slice(1)).get("token") ?? server.searchParams.get("token");
  // A link that was copied from a message may have taken a full stop or a bracket with it.
  return /^[\w-]*/.exec(secret ?? "")![0];
}

function endpoint(server: ServerAddress, path: string, query: Record<string, string> = {}): URL {
  const team = teamProjectOf(server);
  const url = new URL(path, server);
  url.search = new URLSearchParams(team ? { team, ...query } : query).toString();
  return url;
}

export function lossOf(server: ServerAddress): string {
  return teamProjectOf(server) === undefined
    ? "The server cannot be reached. Start Scenewright again, and if it prints another address, open that."
    : "The server cannot be reached. Edits are kept in this browser, and are merged when it is back.";
}

/** The server no longer accepts this tab's link. */
export class NotWelcome extends Error {}

export interface RequestOptions extends Pick<RequestInit, "method" | "body"> {
  query?: Record<string, string>;
}

/** A failure is an error with a message for the writer. */
export async function request(
  server: ServerAddress,
  path: string,
  options: RequestOptions = {},
): Promise<Response> {
  const { query, ...rest } = options;
  const headers = { Authorization: `Bearer ${secretIn(server)}` };
  const response = await fetch(endpoint(server, path, query), { ...rest, headers }).catch(
    (error: unknown) => {
      const isFolder = teamProjectOf(server) === undefined;
      throw new Error(isFolder ? lossOf(server) : "The server cannot be reached.", { cause: error });
    },
  );
  if (response.status === 401) throw new NotWelcome(await response.text());
  if (response.ok) return response;
  // A proxy answers for a server that is down with a page of its own.
  const isOwn = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(
    (isOwn && (await response.text())) || `The server answered with status ${response.status}.`,
  );
}

export function syncUrl(server: ServerAddress): string {
  return endpoint(server, API.sync).href.replace(/^http/, "ws");
}

export async function fetchProjectInfo(server: ServerAddress): Promise<ProjectInfo> {
  return (await request(server, API.project)).json();
}

export async function fetchPlugins(server: ServerAddress): Promise<PluginSource[]> {
  return (await request(server, API.plugins)).json();
}
