import type { NodeTree, Word } from "./tree.ts";

const NOTE = /^\/\/\s*note:\s*/i;

export function isNote(comment: string): boolean {
  return NOTE.test(comment);
}

/** Starts the comment in which an importer keeps what it could not convert. */
export const UNCONVERTED_MARK = "unconverted:";

/** The range is the comment's, the text what follows its mark. */
export function unconvertedOf({ comments }: NodeTree): Word[] {
  const start = `// ${UNCONVERTED_MARK}`;
  return comments
    .filter(({ text }) => text.startsWith(start))
    .map(({ text, from, to }) => ({ text: text.slice(start.length).trim(), from, to }));
}

/** A comment such as "// note: Too slow?" is a note on the map. The range is the comment's, the text the note's. */
export function notesOf({ comments }: NodeTree): Word[] {
  return comments
    .filter(({ text }) => isNote(text))
    .map(({ text, from, to }) => ({ text: text.replace(NOTE, ""), from, to }));
}
