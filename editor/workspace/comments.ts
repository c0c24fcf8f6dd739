import { COMMENTS_FILE, parseCommentEntry } from "#schemas";
import type { Change, CommentEntry, CommentPlace } from "#schemas";

export interface Remark {
  id: string;
  author: string;
  time: string;
  text: string;
}

export interface Thread {
  id: string;
  place: CommentPlace;
  /** The comment, and then its replies. */
  remarks: Remark[];
  resolvedBy?: string;
}

/** Adds an entry to the comments file, whose text is given. */
export function commentChanges(text: string | undefined, entry: CommentEntry): Change[] {
  const line = `${JSON.stringify(entry)}\n`;
  if (text === undefined) return [{ kind: "create", file: COMMENTS_FILE, text: line }];
  const insert = text === "" || text.endsWith("\n") ? line : `\n${line}`;
  return [{ kind: "edit", file: COMMENTS_FILE, from: text.length, to: text.length, insert }];
}

/** The threads in a comments file, and how many of its lines are damaged or too new to be read. */
export function readThreads(text: string): { threads: Thread[]; unread: number } {
  const parsed = text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map(parseCommentEntry);
  // A merge may repeat a line, or put a reply before its comment.
  const entries = new Map(parsed.flatMap((entry) => (entry ? [[entry.id, entry] as const] : [])));
  const threads = new Map<string, Thread>();
  for (const entry of entries.values()) {
    if (entry.kind === "comment")
      threads.set(entry.id, { id: entry.id, place: entry.place, remarks: [entry] });
  }
  for (const entry of entries.values()) {
    const thread = entry.kind === "comment" ? undefined : threads.get(entry.thread);
    if (!thread) continue;
    if (entry.kind === "reply") thread.remarks.push(entry);
    else thread.resolvedBy = entry.kind === "resolve" ? entry.author : undefined;
  }
  return { threads: [...threads.values()], unread: parsed.filter((entry) => !entry).length };
}
