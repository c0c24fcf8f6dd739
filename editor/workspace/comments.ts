import { parseCommentEntry } from "#schemas";
import type { CommentPlace } from "#schemas";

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
