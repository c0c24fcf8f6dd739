import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { API } from "#workspace";
import { Refusal, addressOf, checkOrigin, checkToken } from "./access.ts";
import { handleAsset } from "./assets.ts";
import { causeOf } from "./file-errors.ts";
import type { HostedFolder } from "./hosted-folder.ts";

const PAGE = /^\/(index\.html)?$/;

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof Refusal ? error.status : 500;
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", Connection: "close" });
  response.end(causeOf(error));
}

/** Answers HTTP requests: the editor's page, its own files, and the project behind the token. */
export function createRoutes(folder: HostedFolder, token: string, editorFiles: string): RequestListener {
  const sendEditorFile = sirv(editorFiles, { etag: true, maxAge: 0, extensions: [] });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "same-origin");
    const address = addressOf(request);
    const path = address.pathname;

    // The editor's own code is no secret, and the preview's frame has neither an origin nor the token.
    if (!PAGE.test(path) && !path.startsWith("/api/")) {
      if (request.headers.origin !== "null") checkOrigin(request, address);
      response.setHeader("Access-Control-Allow-Origin", "null");
      return sendEditorFile(request, response);
    }

    checkOrigin(request, address);
    checkToken(address, token);
    response.setHeader("Cache-Control", "no-store");
    if (path === `/${API.asset}`)
      return handleAsset(folder, address.searchParams.get("file") ?? "", request, response);
    if (path === `/${API.project}`) {
      response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(folder.info));
    } else if (PAGE.test(path)) {
      const page = await readFile(join(editorFiles, "index.html"));
      response
        .writeHead(200, { "Content-Type": "text/html; charset=utf-8", "X-Frame-Options": "DENY" })
        .end(page);
    } else {
      throw new Refusal(404, "There is nothing at this address.");
    }
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => refuse(response, error));
}
