import { diffLines } from "diff";
import type { TextEdit } from "#schemas";

/** Past this, the texts have so little in common that one big edit serves as well. */
const DIFF_MILLISECONDS = 500;
const BLOCK = 4096;

/** How many characters match, given a test of `length` characters that lie `done` from one end. */
function matching(limit: number, same: (done: number, length: number) => boolean): number {
  let done = 0;
  for (const length of [BLOCK, 1]) {
    while (done + length <= limit && same(done, length)) done += length;
  }
  return done;
}

/** The one edit, of whole lines, that covers every difference. */
export function spanningEdit(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  const head = matching(
    shorter,
    (at, length) => before.slice(at, at + length) === after.slice(at, at + length),
  );
  const from = head === 0 ? 0 : before.lastIndexOf("\n", head - 1) + 1;
  const ending = (text: string, done: number, length: number): string =>
    text.slice(text.length - done - length, text.length - done);
  let tail = matching(
    shorter - from,
    (at, length) => ending(before, at, length) === ending(after, at, length),
  );
  const startsLine = (text: string): boolean => tail === text.length || text.at(-tail - 1) === "\n";
  while (tail > 0 && !(startsLine(before) && startsLine(after))) tail--;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Edits, in order, that replace whole lines: a row of a table is never spliced with someone else's. */
export function lineEdits(before: string, after: string): TextEdit[] {
  if (before === after) return [];
  const span = spanningEdit(before, after);
  if (span.from === span.to || span.insert === "") return [span];
  const parts = diffLines(before.slice(span.from, span.to), span.insert, { timeout: DIFF_MILLISECONDS });
  if (!parts) return [span];

  const edits: TextEdit[] = [];
  let offset = span.from;
  for (const { added, removed, value } of parts) {
    const to = added ? offset : offset + value.length;
    if (added || removed) addEdit(edits, { from: offset, to, insert: added ? value : "" });
    offset = to;
  }
  return edits;
}

/** Adds an edit to an ordered list, joining it to the last one if they touch. */
export function addEdit(edits: TextEdit[], edit: TextEdit): void {
  const last = edits.at(-1);
  if (last?.to === edit.from) {
    last.to = edit.to;
    last.insert += edit.insert;
  } else {
    edits.push(edit);
  }
}
