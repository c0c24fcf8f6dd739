import { COMMENTS_FILE } from "#schemas";
import type { Change, CommentEntry } from "#schemas";

/** Adds an entry to the comments file, whose text is given. */
export function commentChanges(text: string | undefined, entry: CommentEntry): Change[] {
  const line = `${JSON.stringify(entry)}\n`;
  if (text === undefined) return [{ kind: "create", file: COMMENTS_FILE, text: line }];
  const insert = text === "" || text.endsWith("\n") ? line : `\n${line}`;
  return [{ kind: "edit", file: COMMENTS_FILE, from: text.length, to: text.length, insert }];
}
