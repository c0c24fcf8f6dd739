import { createReadStream, existsSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { ASSET_LIMIT, mediaTypeOf } from "#schemas";
import { checkAsset } from "#workspace";
import { Refusal } from "./access.ts";
import { causeOf } from "./file-errors.ts";
import type { HostedFolder } from "./hosted-folder.ts";
import { locate } from "./paths.ts";
import { readProjectFile } from "./read-folder.ts";
import { prepareStateFile } from "./state-folder.ts";
import { removeFile, writeAtomically } from "./write-file.ts";

/** Undo does not cover assets, so the last version of one that is replaced or removed is kept. */
function keepInTrash(root: string, file: string, path: string): void {
  if (!existsSync(path)) return;
  writeAtomically(prepareStateFile(root, `trash/${file}`), readFileSync(path));
}

function locateAsset(root: string, file: string, size: number): string {
  try {
    checkAsset(file, size);
    return locate(root, file);
  } catch (error) {
    throw new Refusal(size > ASSET_LIMIT ? 413 : 403, causeOf(error));
  }
}

async function sendAsset(root: string, file: string, response: ServerResponse): Promise<void> {
  const path = locateAsset(root, file, 0);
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
export async function handleAsset(
  folder: HostedFolder,
  file: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const root = folder.info.folder;
  if (request.method === "GET") return sendAsset(root, file, response);
  if (request.method !== "PUT" && request.method !== "DELETE")
    throw new Refusal(405, "Use GET, PUT or DELETE.");
  if (request.headers["transfer-encoding"]) throw new Refusal(411, "An upload must state its size.");

  const path = locateAsset(root, file, Number(request.headers["content-length"] ?? 0));
  const content = await buffer(request);
  try {
    keepInTrash(root, file, path);
    if (request.method === "PUT") writeAtomically(path, content);
    else removeFile(root, file);
  } catch (error) {
    throw new Refusal(500, `${file} could not be changed. ${causeOf(error)}`);
  }
  folder.refresh(file);
  response.writeHead(204).end();
}
