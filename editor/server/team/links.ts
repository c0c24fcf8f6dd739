import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { StoredLink } from "#schemas";
import { storedLink } from "#schemas/editor-state";
import { EDITOR_STATE_FORMAT } from "#workspace";
import { digest, newSecret } from "../access.ts";
import { STATE_FOLDER, readStateFile, writeStateFile } from "../state-folder.ts";

// Each link is a file that is named by the hash of its secret. So the disk holds nothing that opens a
// project, and servers need no lock to make or revoke one.

const LINKS = "links";
const ID = /^[0-9a-f]{64}$/;

export interface Link extends StoredLink {
  id: string;
}

function pathOf(root: string, id: string): string {
  return join(root, STATE_FOLDER, LINKS, `${id}.json`);
}

/** Gives the secret, which cannot be had again. */
export function createLink(root: string, link: Pick<StoredLink, "role" | "project" | "label">): string {
  const secret = newSecret();
  const stored: StoredLink = { format: EDITOR_STATE_FORMAT, ...link, created: Date.now() };
  writeStateFile(root, `${LINKS}/${digest(secret)}.json`, `${JSON.stringify(stored)}\n`);
  return secret;
}

export function readLink(root: string, id: string): Link | undefined {
  if (!ID.test(id)) return undefined;
  const stored = storedLink.safeParse(readStateFile(root, `${LINKS}/${id}.json`)[0]).data;
  return stored && { ...stored, id };
}

export function hasLink(root: string, id: string): boolean {
  return existsSync(pathOf(root, id));
}

/** The oldest comes first. */
export function listLinks(root: string): Link[] {
  const folder = join(root, STATE_FOLDER, LINKS);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const links = names.flatMap((name) => readLink(root, name.replace(/\.json$/, "")) ?? []);
  return links.sort((a, b) => a.created - b.created);
}

export function revokeLink(root: string, { id }: Link): void {
  rmSync(pathOf(root, id), { force: true });
}
