import type { NodeTree, Word } from "./tree.ts";

const NOTE = /^\/\/\s*note:\s*/i;

/** A comment such as "// note: Too slow?" is a note on the map. The range is the comment's, the text the note's. */
export function notesOf({ comments }: NodeTree): Word[] {
  return comments
    .filter(({ text }) => NOTE.test(text))
    .map(({ text, from, to }) => ({ text: text.replace(NOTE, ""), from, to }));
}
