import { createReadStream, existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { ASSET_LIMIT, mediaTypeOf } from "#schemas";
import { checkAsset } from "#workspace";
import { Refusal, requireRole } from "./access.ts";
import { causeOf } from "./file-errors.ts";
import { readBody } from "./exchange.ts";
import type { Exchange } from "./exchange.ts";
import { locate } from "./paths.ts";
import { readProjectFile } from "./read-folder.ts";
import { prepareStateFile } from "./state-folder.ts";
import { removeFile, writeAtomically } from "./write-file.ts";

/** Undo ends when the tab closes, so the last version of one that is replaced or removed is kept. */
function keepInTrash(root: string, file: string, path: string): void {
  if (!existsSync(path)) return;
  writeAtomically(prepareStateFile(root, `trash/${file}`), readFileSync(path));
}

function locateAsset(root: string, file: string): string {
  try {
    checkAsset(file, 0);
    return locate(root, file);
  } catch (error) {
    throw new Refusal(403, causeOf(error));
  }
}

async function sendAsset(root: string, file: string, response: ServerResponse): Promise<void> {
  const path = locateAsset(root, file);
  if (readProjectFile(root, file).kind !== "asset")
    throw new Refusal(404, `There is no file called ${file}.`);
  response.writeHead(200, {
    "Content-Type": mediaTypeOf(file),
    // An SVG can hold a script, which must never run as the editor.
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "Content-Disposition": "attachment",
  });
  await pipeline(createReadStream(path), response);
}

/** Reads, writes or removes one asset. */
export async function handleAsset(exchange: Exchange): Promise<void> {
  const { request, response, address, visitor } = exchange;
  const file = address.searchParams.get("file") ?? "";
  const { root } = await visitor.folder();
  if (request.method === "GET") return sendAsset(root, file, response);
  if (request.method !== "PUT" && request.method !== "DELETE")
    throw new Refusal(405, "Use GET, PUT or DELETE.");
  requireRole(visitor, "edit");

  const path = locateAsset(root, file);
  const content = await readBody(exchange, ASSET_LIMIT, file);
  try {
    keepInTrash(root, file, path);
    if (request.method === "PUT") writeAtomically(path, content);
    else removeFile(root, file);
  } catch (error) {
    throw new Refusal(500, `${file} could not be changed. ${causeOf(error)}`);
  }
  await (await visitor.folder()).refresh(file);
  response.writeHead(204).end();
}
