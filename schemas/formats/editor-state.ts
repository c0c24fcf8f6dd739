import { z } from "zod";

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
  files: z.array(z.string()),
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
export type JournalHeader = z.infer<typeof journalHeader>;
export type JournalEntry = z.infer<typeof journalEntry>;
export type MirrorStep = z.infer<typeof mirrorStep>;
export type LibraryProject = z.infer<typeof libraryProject>;
export type UnsentWork = z.infer<typeof unsentWork>;
export type RecoveredCopy = z.infer<typeof recoveredCopy>;
