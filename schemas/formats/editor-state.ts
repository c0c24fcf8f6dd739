import { z } from "zod";
import { LONGEST_NAME } from "./comments.ts";

// What the editor stores for itself, in `.scenewright/` and in the browser. `format` is EDITOR_STATE_FORMAT,
// which also covers the layout of the Yjs document.

const format = z.int().min(1);

export const versioned = z.object({ format });

/** `.scenewright/server.json`. Keeping the token and the port lets an open tab find a restarted server. */
export const serverFile = z.object({
  format,
  folder: z.string(),
  token: z.string().min(32),
  port: z.int().min(0).max(65535),
  pid: z.int().min(1),
});

export const role = z.enum(["owner", "edit", "comment", "read"]);

/** `.scenewright/links/HASH.json`, where HASH is the SHA-256 of the link's secret. */
export const storedLink = z.object({
  format,
  role,
  /** The one project that it opens. An owner's link opens all. */
  project: z.string().optional(),
  /** Whom the owner made it for. */
  label: z.string().max(LONGEST_NAME),
  created: z.number(),
});

/** Where someone is. It passes between tabs and servers, and is never stored. */
export const presence = z.object({
  id: z.string().max(64),
  name: z.string().max(LONGEST_NAME),
  nodes: z.array(z.string().max(200)).max(8),
  /** Anchors of the two ends of the selection in the script. The caret is at the second. */
  caret: z.tuple([z.string().max(64), z.string().max(64)]).optional(),
  /** The anchor of a row, and the id of a column. */
  cell: z.tuple([z.string().max(64), z.string().max(200)]).optional(),
});

/** The first line of `.scenewright/journal.jsonl`. */
export const journalHeader = z.object({ format, documentId: z.string(), folder: z.string() });

/** How a file differs from the text that was last mirrored. With no edit, the file is gone. */
const mirrorStep = z.object({
  file: z.string(),
  edit: z.object({ from: z.int(), to: z.int(), insert: z.string() }).optional(),
});

/** Each later line of the journal. */
export const journalEntry = z.object({
  /** A Yjs update, in base 64. */
  update: z.string().optional(),
  /** What is now on disk. */
  mirrored: z.array(mirrorStep).optional(),
  /** What is about to be put on disk. */
  writing: z.array(mirrorStep).optional(),
});

/** A project that lives in the browser. Its text is a y-indexeddb database of its own. */
export const libraryProject = z.object({ format, id: z.string(), title: z.string(), changed: z.number() });

/** Edits that a tab could not get to its server. The tab's document is a y-indexeddb database. */
export const unsentWork = z.object({
  format,
  id: z.string(),
  folder: z.string(),
  documentId: z.string(),
  /** How much of the document the server had saved: `client:clock` pairs of a Yjs state vector. */
  milestone: z.string(),
  /** Each file with such edits, as it was before them. */
  bases: z.map(z.string(), z.string()),
});

/** Unsaved text that could not simply become part of the project. */
export const recoveredCopy = z.object({
  format,
  id: z.string(),
  folder: z.string(),
  time: z.number(),
  /** Why there is a copy, for the writer. */
  cause: z.string(),
  texts: z.map(z.string(), z.string()),
});

export type ServerFile = z.infer<typeof serverFile>;
export type Role = z.infer<typeof role>;
export type StoredLink = z.infer<typeof storedLink>;
export type Presence = z.infer<typeof presence>;
export type JournalHeader = z.infer<typeof journalHeader>;
export type JournalEntry = z.infer<typeof journalEntry>;
export type MirrorStep = z.infer<typeof mirrorStep>;
export type LibraryProject = z.infer<typeof libraryProject>;
export type UnsentWork = z.infer<typeof unsentWork>;
export type RecoveredCopy = z.infer<typeof recoveredCopy>;

/** A snapshot's record, in `.scenewright/history/ID.json` or the browser's `history` store. */
export const snapshotRecord = z.object({
  format,
  time: z.number(),
  /** A named one stays until it is deleted. */
  kind: z.enum(["automatic", "named"]),
  name: z.string().optional(),
  /** The SHA-256 of each piece, in order. Each is stored gzipped as `HASH.gz`. Together they are lines of JSON. */
  pieces: z.array(z.string().regex(/^[\da-f]{64}$/)),
});

/** One of those lines: a file's path and its text, or null if it was unreadable. */
export const snapshotFile = z.tuple([z.string(), z.string().nullable()]);

export const snapshotRequest = snapshotRecord.pick({ kind: true, name: true });

export type SnapshotRecord = z.infer<typeof snapshotRecord>;
export type SnapshotFile = z.infer<typeof snapshotFile>;
export type SnapshotRequest = z.infer<typeof snapshotRequest>;
