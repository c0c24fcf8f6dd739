import * as Y from "yjs";
import type { ProjectDocument } from "./project-document.ts";

// An anchor names a character, and so follows it through everyone's edits and through a move of its file.
// It is "client:clock", with ">" before it for the place after that character.

export interface AnchorPlace {
  file: string;
  offset: number;
  /** False once its character is deleted. The offset is then where that was. */
  isIntact: boolean;
}

/** Gives "" in an empty file, which has no character to hold on to. */
export function anchorAt(project: ProjectDocument, file: string, offset: number): string {
  const text = project.shared(file);
  if (!text) return "";
  const isAtEnd = offset >= text.length;
  const { item } = Y.createRelativePositionFromTypeIndex(
    text,
    Math.min(offset, text.length),
    isAtEnd ? -1 : 0,
  );
  return item ? `${isAtEnd ? ">" : ""}${item.client}:${item.clock}` : "";
}

export function findAnchor(project: ProjectDocument, anchor: string): AnchorPlace | undefined {
  const [, after, client, clock] = /^(>?)(\d+):(\d+)$/.exec(anchor) ?? [];
  if (clock === undefined) return undefined;
  const item = Y.createID(Number(client), Number(clock));
  const position = Y.createRelativePositionFromJSON({ item, assoc: after ? -1 : 0 });
  // Only the tab that undid a deletion could follow it, and all must agree on the place.
  const found = Y.createAbsolutePositionFromRelativePosition(position, project.doc, false);
  const file = found && [...project.keys.keys()].find((name) => project.shared(name) === found.type);
  if (!found || !file) return undefined;
  return { file, offset: found.index, isIntact: !Y.getItem(project.doc.store, item).deleted };
}
