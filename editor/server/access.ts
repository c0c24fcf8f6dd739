import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** A request that is answered with a status and a sentence for the writer. */
export class Refusal extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** The request's address. Another site's name that was pointed at this computer is refused. */
export function addressOf(request: IncomingMessage): URL {
  const { host = "" } = request.headers;
  const isOwn = /^(127\.0\.0\.1|localhost)(:\d{1,5})?$/.test(host) && request.url?.startsWith("/");
  const address = `http://${host}${request.url}`;
  if (!isOwn || !URL.canParse(address))
    throw new Refusal(403, "This server answers only to 127.0.0.1 and localhost.");
  return new URL(address);
}

export function checkOrigin(request: IncomingMessage, address: URL): void {
  const { origin = address.origin } = request.headers;
  if (origin !== address.origin) throw new Refusal(403, "Only the editor's own page may use this server.");
}

export function checkToken(address: URL, token: string): void {
  if (timingSafeEqual(digest(address.searchParams.get("token") ?? ""), digest(token))) return;
  throw new Refusal(401, 'Open the whole address that "scenewright open" printed, with its token.');
}
