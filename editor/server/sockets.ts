import { STATUS_CODES } from "node:http";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { WebSocket } from "ws";
import { allows } from "#workspace";
import { Refusal, addressOf, checkOrigin, secretOf } from "./access.ts";
import type { Visitor } from "./access.ts";
import { Allowance, LIMITS, MESSAGE_RATE } from "./limits.ts";
import type { Site } from "./site.ts";

/** A tab that is too fast is made to wait, so nothing that it sent is dropped. */
function limitRate(socket: WebSocket): void {
  const allowance = new Allowance(MESSAGE_RATE);
  function resumeWhenDue(): void {
    if (allowance.wait === 0) socket.resume();
    else setTimeout(resumeWhenDue, allowance.wait).unref();
  }
  socket.on("message", (data: Buffer) => {
    allowance.spend(data.length);
    if (allowance.wait === 0 || socket.isPaused) return;
    socket.pause();
    resumeWhenDue();
  });
}

/** The open WebSockets of a site, and whose they are. */
export class Sockets {
  private readonly site: Site;
  private readonly visitors = new Map<WebSocket, Visitor>();
  private readonly forWriters = new WebSocketServer({ noServer: true, maxPayload: LIMITS.message });
  private readonly forReaders = new WebSocketServer({ noServer: true, maxPayload: LIMITS.readerMessage });

  constructor(site: Site) {
    this.site = site;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    stream.on("error", () => stream.destroy());
    this.accept(request, stream, head).catch((error: unknown) => {
      const status = error instanceof Refusal ? error.status : 500;
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    });
  }

  dropRevoked(): void {
    for (const [socket, visitor] of this.visitors) {
      if (!visitor.isWelcome()) socket.terminate();
    }
  }

  close(): void {
    for (const socket of this.visitors.keys()) socket.terminate();
  }

  private async accept(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const address = addressOf(request, this.site.publicUrl);
    checkOrigin(request, address, this.site.publicUrl);
    const visitor = this.site.admit(secretOf(request, address), address);
    const folder = await visitor.folder();
    const sameLink = [...this.visitors.values()].filter(({ link }) => link === visitor.link);
    if (sameLink.length >= LIMITS.connectionsPerLink) throw new Refusal(429, "Too many tabs use this link.");

    const server = allows(visitor.role, "edit") ? this.forWriters : this.forReaders;
    server.handleUpgrade(request, stream, head, (socket) => {
      this.visitors.set(socket, visitor);
      socket.on("close", () => this.visitors.delete(socket));
      socket.on("error", () => socket.terminate());
      limitRate(socket);
      folder.connect(socket, request, visitor.role);
    });
  }
}
