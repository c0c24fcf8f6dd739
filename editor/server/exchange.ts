import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { describeLimit } from "#schemas";
import { Refusal } from "./access.ts";
import type { Visitor } from "./access.ts";
import type { Allowance } from "./limits.ts";

/** A request to the API from someone who was let in. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  address: URL;
  visitor: Visitor;
  /** Of the visitor's link, for changes. */
  allowance: Allowance;
}

export type Handler = (exchange: Exchange) => Promise<void>;

export const NOT_WELCOME =
  "This link has been revoked, or is incomplete. Ask the project's owner for a new one.";

/** Every request that changes something calls this. It refuses before it reads anything past a limit. */
export async function readBody(
  exchange: Exchange,
  limit: number,
  what: string,
): Promise<Buffer<ArrayBuffer>> {
  const { request, response, visitor, allowance } = exchange;
  if (request.headers["transfer-encoding"]) throw new Refusal(411, "An upload must state its size.");
  const size = Number(request.headers["content-length"] ?? 0);
  if (size > limit) throw new Refusal(413, `${what} is larger than ${describeLimit(limit)}.`);
  const seconds = Math.ceil(allowance.wait / 1000);
  if (seconds > 0) {
    response.setHeader("Retry-After", seconds);
    throw new Refusal(429, `This link is sending too much at once. Try again in ${seconds} s.`);
  }
  allowance.spend(size);
  const body = await buffer(request);
  if (!visitor.isWelcome()) throw new Refusal(401, NOT_WELCOME);
  return body;
}

export function sendJson({ response }: Exchange, value: unknown): void {
  response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(value));
}
