import { parseCommentEntry } from "#schemas";
import type { CommentEntry, CommentPlace } from "#schemas";

export interface Remark {
  id: string;
  author: string;
  time: string;
  text: string;
  /** When it was last reworded. */
  edited?: string;
}

export interface Thread {
  id: string;
  place: CommentPlace;
  /** The comment, and then its replies. */
  remarks: Remark[];
  resolvedBy?: string;
}

/** Only its author rewords a remark, and the latest wording counts wherever a merge has put it. */
function reword(
  thread: Thread | undefined,
  { remark, author, time, text }: CommentEntry & { kind: "edit" },
): void {
  const target = thread?.remarks.find(({ id }) => id === remark);
  if (target?.author === author && time >= (target.edited ?? ""))
    Object.assign(target, { text, edited: time });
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
    else if (entry.kind !== "edit") thread.resolvedBy = entry.kind === "resolve" ? entry.author : undefined;
  }
  for (const entry of entries.values()) {
    if (entry.kind === "edit") reword(threads.get(entry.thread), entry);
  }
  return { threads: [...threads.values()], unread: parsed.filter((entry) => !entry).length };
}
