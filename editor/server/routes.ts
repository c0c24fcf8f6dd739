import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { COMMENTS_FILE, describeLimit, parseCommentEntry } from "#schemas";
import { API, EDITOR_STATE_FORMAT, commentChanges } from "#workspace";
import type { ProjectInfo } from "#workspace";
import { Refusal, addressOf, checkOrigin, requireRole, secretOf } from "./access.ts";
import { handleAsset } from "./assets.ts";
import { readBody, sendJson } from "./exchange.ts";
import type { Exchange, Handler } from "./exchange.ts";
import { causeOf } from "./file-errors.ts";
import { handleHistory } from "./history.ts";
import { Allowance, CHANGE_RATE, LIMITS } from "./limits.ts";
import type { Site } from "./site.ts";

const PAGE = /^\/(index\.html)?$/;

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof Refusal ? error.status : 500;
  // A proxy that is cut off in mid-upload answers 502, and the writer never sees the cause. So that upload runs out.
  if (status !== 413 && status !== 429) response.setHeader("Connection", "close");
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" });
  response.end(causeOf(error));
}

async function sendProjectInfo(exchange: Exchange): Promise<void> {
  const { role } = exchange.visitor;
  const { document, name } = await exchange.visitor.folder();
  const info: ProjectInfo = { format: EDITOR_STATE_FORMAT, documentId: document.name, folder: name, role };
  sendJson(exchange, info);
}

/** Someone who may only comment cannot change the document, so the server adds the line for them. */
async function addComment(exchange: Exchange): Promise<void> {
  requireRole(exchange.visitor, "comment");
  const entry = parseCommentEntry((await readBody(exchange, LIMITS.form, "The comment")).toString());
  if (!entry) throw new Refusal(400, "This is not a comment, or it is too long.");
  const folder = await exchange.visitor.folder();
  const comments = folder.project.text(COMMENTS_FILE);
  if (comments !== undefined && comments.length > LIMITS.allComments)
    throw new Refusal(413, `The project's comments are larger than ${describeLimit(LIMITS.allComments)}.`);
  folder.project.apply(commentChanges(comments, entry));
  await folder.refresh(COMMENTS_FILE);
  exchange.response.writeHead(204).end();
}

/** Answers HTTP requests: the editor's page, its own files, and the projects behind a secret. */
export function createRoutes(site: Site): RequestListener {
  const sendEditorFile = sirv(site.editorFiles, { etag: true, maxAge: 0, extensions: [] });
  const allowances = new Map<string, Allowance>();
  const handlers: Record<string, Handler> = {
    [API.project]: sendProjectInfo,
    [API.asset]: handleAsset,
    [API.comment]: addComment,
    [API.history]: handleHistory,
    [API.plugins]: async (exchange) => sendJson(exchange, site.plugins ?? []),
    ...site.handlers,
  };

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "same-origin");
    const address = addressOf(request, site.publicUrl);
    const path = address.pathname;

    // The editor's own code is no secret, and the preview's frame has neither an origin nor the token.
    if (!PAGE.test(path) && !path.startsWith("/api/")) {
      if (request.headers.origin !== "null") checkOrigin(request, address, site.publicUrl);
      response.setHeader("Access-Control-Allow-Origin", "null");
      return sendEditorFile(request, response);
    }

    checkOrigin(request, address, site.publicUrl);
    response.setHeader("Cache-Control", "no-store");
    if (PAGE.test(path)) {
      site.checkPage(secretOf(request, address), address);
      const page = await readFile(join(site.editorFiles, "index.html"));
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "X-Frame-Options": "DENY" });
      return void response.end(page);
    }

    const visitor = site.admit(secretOf(request, address), address);
    const handler = handlers[path.slice(1)];
    if (!handler) throw new Refusal(404, "There is nothing at this address.");
    const allowance = allowances.get(visitor.link) ?? new Allowance(CHANGE_RATE);
    allowances.set(visitor.link, allowance);
    return handler({ request, response, address, visitor, allowance });
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => refuse(response, error));
}
