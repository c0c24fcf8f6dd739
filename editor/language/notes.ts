import type { NodeTree, Word } from "./tree.ts";

const NOTE = /^\/\/\s*note:\s*/i;

export function isNote(comment: string): boolean {
  return NOTE.test(comment);
}

/** A comment such as "// note: Too slow?" is a note on the map. The range is the comment's, the text the note's. */
export function notesOf({ comments }: NodeTree): Word[] {
  return comments
    .filter(({ text }) => isNote(text))
    .map(({ text, from, to }) => ({ text: text.replace(NOTE, ""), from, to }));
}
