import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { STATUS_CODES, createServer } from "node:http";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { Hocuspocus } from "@hocuspocus/server";
import { WebSocketServer } from "ws";
import { PROJECT_FILE, TEXT_LIMIT } from "#schemas";
import type { ServerFile } from "#schemas";
import { API, hasReached, refuseNewerProject } from "#workspace";
import { Refusal, addressOf, checkOrigin, checkToken } from "./access.ts";
import { causeOf, codeOf } from "./file-errors.ts";
import { hostFolder } from "./hosted-folder.ts";
import type { HostedFolder } from "./hosted-folder.ts";
import { rootOf } from "./paths.ts";
import { readProjectFile } from "./read-folder.ts";
import { createRoutes } from "./routes.ts";
import type { FolderServer, ServeOptions } from "./serve-folder.ts";
import { readServerFile, writeServerFile } from "./state-folder.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4747;
const MESSAGE_LIMIT = 2 * TEXT_LIMIT;

function urlOf(port: number, token: string, path = ""): string {
  return `http://${LOOPBACK}:${port}/${path}?token=${token}`;
}

function checkProject(folder: string, root: string): void {
  const found = readProjectFile(root, PROJECT_FILE);
  if (found.kind === "text") refuseNewerProject(found.text);
  if (found.kind !== "absent") return;
  throw new Error(`"${folder}" has no ${PROJECT_FILE}, so it is not a project. "scenewright new" makes one.`);
}

/** Two servers would each write the folder's journal. A process id alone may be another program's by now. */
async function isRunning({ pid, port, token }: ServerFile): Promise<boolean> {
  try {
    process.kill(pid, 0);
    return (await fetch(urlOf(port, token, API.project), { signal: AbortSignal.timeout(5000) })).ok;
  } catch {
    return false;
  }
}

/** Listens on the first of the ports that is free. */
async function listen(server: Server, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    const cause = codeOf(error) === "EADDRINUSE" ? "Another program is using it." : causeOf(error);
    throw new Error(`Port ${port} cannot be used. ${cause} Choose another with --port.`, { cause: error });
  }
}

function acceptTabs(
  server: Server,
  hocuspocus: Hocuspocus,
  folder: HostedFolder,
  token: string,
): WebSocketServer {
  hocuspocus.configure({
    async onAuthenticate({ documentName, token: milestone }) {
      // Hocuspocus logs the message of a refusal, and a tab from an earlier document is no news.
      if (documentName !== folder.info.documentId || !hasReached(folder.document, milestone))
        throw new Error();
    },
    async onStateless({ connection, payload }) {
      const save = /^\{"save":(\d+)\}$/.exec(payload)?.[1];
      if (save !== undefined) folder.confirm(connection, Number(save));
    },
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_LIMIT });
  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    stream.on("error", () => stream.destroy());
    try {
      const address = addressOf(request);
      checkOrigin(request, address);
      checkToken(address, token);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 400;
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      hocuspocus.handleConnection(socket, request);
    });
  });
  return sockets;
}

export async function startFolderServer(folder: string, options: ServeOptions): Promise<FolderServer> {
  const root = rootOf(folder);
  checkProject(folder, root);
  const last = readServerFile(root);
  if (last && (await isRunning(last))) return { url: urlOf(last.port, last.token), wasRunning: true };

  const token = last?.token ?? randomBytes(24).toString("base64url");
  // The journal does the storing, and Hocuspocus's own timer for it would only delay the exit.
  const hocuspocus = new Hocuspocus({ debounce: 100 });
  const hosted = await hostFolder(hocuspocus, root);
  const server = createServer();
  const sockets = acceptTabs(server, hocuspocus, hosted, token);

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    server.closeAllConnections();
    hosted.close();
  }

  try {
    server.on("request", createRoutes(hosted, token, options.editorFiles));
    // What the browser keeps for a folder belongs to one port, so the last one comes first.
    const ports = options.port === undefined ? [last?.port ?? USUAL_PORT, 0] : [options.port];
    const port = await listen(server, ports);
    writeServerFile(root, token, port);
    return { url: urlOf(port, token), wasRunning: false, close };
  } catch (error) {
    await close();
    throw error;
  }
}
