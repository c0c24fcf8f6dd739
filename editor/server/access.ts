import { createHash, randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Role } from "#schemas";
import { ROLE_LIMITS, allows } from "#workspace";
import type { HostedFolder } from "./hosted-folder.ts";

/** A request that is answered with a status and a sentence for the writer. */
export class Refusal extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Someone whose secret was accepted. */
export interface Visitor {
  role: Role;
  /** Tells links apart, and is no secret. */
  link: string;
  /** False once the link is revoked. */
  isWelcome(): boolean;
  /** The project that the request names. */
  folder(): Promise<HostedFolder>;
}

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** Secrets are compared by this, so the time that a comparison takes says nothing about them. */
export function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** A page sends it in a header, which proxies do not log. A WebSocket's only free header is its protocol. */
export function secretOf({ headers }: IncomingMessage, address: URL): string {
  const inHeader = headers.authorization?.replace(/^Bearer /, "") ?? headers["sec-websocket-protocol"];
  return inHeader ?? address.searchParams.get("token") ?? "";
}

/** The request's address. Another site's name that was pointed at this computer is refused. */
export function addressOf(request: IncomingMessage, publicUrl?: URL): URL {
  const { host = "" } = request.headers;
  const isOwn = host === publicUrl?.host || /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/.test(host);
  const address = `http://${host}${request.url}`;
  if (!isOwn || !request.url?.startsWith("/") || !URL.canParse(address))
    throw new Refusal(403, `This server answers only to ${publicUrl?.host ?? "127.0.0.1"} and localhost.`);
  return new URL(address);
}

export function checkOrigin(request: IncomingMessage, address: URL, publicUrl?: URL): void {
  const { origin = address.origin } = request.headers;
  if (origin === address.origin || origin === publicUrl?.origin) return;
  throw new Refusal(403, "Only the editor's own page may use this server.");
}

export function requireRole({ role }: Visitor, needed: Role): void {
  if (!allows(role, needed)) throw new Refusal(403, ROLE_LIMITS[role]);
}
