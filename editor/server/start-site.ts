import { once } from "node:events";
import { createServer } from "node:http";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { causeOf, codeOf } from "./file-errors.ts";
import { createRoutes } from "./routes.ts";
import type { Site } from "./site.ts";
import { Sockets } from "./sockets.ts";

export const LOOPBACK = "127.0.0.1";

export interface RunningSite {
  port: number;
  sockets: Sockets;
  close(): void;
}

/** Listens on the first of the ports that is free. */
async function listen(server: Server, host: string, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (others.length > 0) return listen(server, host, others);
    const cause = codeOf(error) === "EADDRINUSE" ? "Another program is using it." : causeOf(error);
    throw new Error(`Port ${port} cannot be used. ${cause} Choose another with --port.`, { cause: error });
  }
}

export async function startSite(site: Site, ports: number[], host = LOOPBACK): Promise<RunningSite> {
  const sockets = new Sockets(site);
  const server = createServer(createRoutes(site));
  server.on("upgrade", (request, stream, head) => sockets.upgrade(request, stream, head));
  return {
    port: await listen(server, host, ports),
    sockets,
    close() {
      sockets.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
