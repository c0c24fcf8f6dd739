import { create } from "zustand";
import { lineStarts } from "#language";
import { COMMENTS_FORMAT } from "#schemas";
import type { CommentEntry, CommentPlace } from "#schemas";
import { allows, newId } from "#workspace";
import { getProject, showPanel, useSelection, whenCurrent } from "../state/index.ts";
import { ownName } from "../team/name.ts";
import { placeAt } from "./locate.ts";

type Content<Entry> = Entry extends unknown ? Omit<Entry, "format" | "id" | "author" | "time"> : never;

/** The place of a comment that is being written. */
export const useNewComment = create<{ place?: CommentPlace }>(() => ({}));

/** Unsent text by thread, and under "" that of a new comment. It outlives the panel, which a tab may hide. */
export const useDrafts = create<Record<string, string>>(() => ({}));

export function canComment(): boolean {
  return allows(getProject().workspace.role, "comment");
}

/** Gives false if the writer would not give a name. */
export async function post(content: Content<CommentEntry>): Promise<boolean> {
  const author = await ownName();
  if (author === undefined) return false;
  const time = new Date().toISOString();
  await getProject().workspace.addComment({ format: COMMENTS_FORMAT, id: newId(), author, time, ...content });
  return true;
}

/** Begins a comment on the selected line or node. A comment on a "==" line is on its node. */
export async function beginComment(on: CommentPlace["on"]): Promise<void> {
  const { workspace } = getProject();
  const place = await whenCurrent(({ snapshot }) => {
    const {
      file,
      line = 1,
      nodes: [node],
    } = useSelection.getState();
    const head = node === undefined ? undefined : snapshot.placeOf(node);
    if (head && (on === "node" || head.line === line))
      return placeAt(workspace, head.file, head.from, { on: "node", node });
    const text = workspace.text(file ?? "");
    if (file === undefined || text === undefined) throw new Error("Choose a line or a scene to comment on.");
    const offset = lineStarts(text)[line - 1] ?? text.length;
    return placeAt(workspace, file, offset, { on: "line", node });
  });
  useNewComment.setState({ place });
  showPanel("comments", { focus: true });
}
