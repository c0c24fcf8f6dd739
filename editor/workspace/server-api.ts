import { API } from "./protocol.ts";
import type { ProjectInfo } from "./protocol.ts";

/** Where a project is served: the address of its page, with the token. */
export type ServerAddress = URL;

/** The server of this page, if `scenewright open` serves it. Otherwise the page is the static site. */
export function findServer(): ServerAddress | undefined {
  const address = new URL(location.href);
  return address.searchParams.has("token") ? address : undefined;
}

function endpoint(server: ServerAddress, path: string, file?: string): URL {
  const url = new URL(path, server);
  url.searchParams.set("token", server.searchParams.get("token") ?? "");
  if (file !== undefined) url.searchParams.set("file", file);
  return url;
}

export const SERVER_LOST =
  'The server cannot be reached. Run "scenewright open" again, and if it prints another address, open that.';

async function request(url: URL, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options).catch((error: unknown) => {
    throw new Error(SERVER_LOST, { cause: error });
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export function syncUrl(server: ServerAddress): string {
  return endpoint(server, API.sync).href.replace(/^http/, "ws");
}

export async function fetchProjectInfo(server: ServerAddress): Promise<ProjectInfo> {
  return (await request(endpoint(server, API.project))).json();
}

export function requestAsset(server: ServerAddress, file: string, options?: RequestInit): Promise<Response> {
  return request(endpoint(server, API.asset, file), options);
}
