import { diffLines } from "diff";
import { sharedEnds } from "#schemas";
import type { Change, TextEdit } from "#schemas";

/** An edit that cannot be made safely. Its message is for the writer, and nothing has changed. */
export class EditRefused extends Error {}

/** One edit that leaves alone what the two texts share at each end. */
export function narrowEdit(before: string, after: string): TextEdit {
  let [head, tail] = sharedEnds(before, after, (a, b) => a === b);
  // Two emoji can share one of their two code units, and an edit must not part the pair.
  if (/[\ud800-\udbff]/.test(before[head - 1] ?? "")) head--;
  if (/[\udc00-\udfff]/.test(before[before.length - tail] ?? "")) tail--;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Small edits that turn one text into another, and leave every line that they share alone. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const hunks: TextEdit[] = [];
  let offset = 0;
  for (const { added, removed, value } of diffLines(before, after)) {
    if ((added || removed) && hunks.at(-1)?.to !== offset)
      hunks.push({ from: offset, to: offset, insert: "" });
    if (added) hunks.at(-1)!.insert += value;
    else offset += value.length;
    if (removed) hunks.at(-1)!.to = offset;
  }
  return hunks.map(({ from, to, insert }) => shiftEdit(narrowEdit(before.slice(from, to), insert), from));
}

export function shiftEdit({ from, to, insert }: TextEdit, offset: number): TextEdit {
  return { from: from + offset, to: to + offset, insert };
}

/** Makes changes of edits whose ranges count from `offset` in a file. Those that do nothing are left out. */
export function editsInFile(file: string, edits: readonly TextEdit[], offset = 0): Change[] {
  return edits
    .filter(({ from, to, insert }) => from < to || insert !== "")
    .map((edit) => ({ kind: "edit", file, ...shiftEdit(edit, offset) }));
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line break that ends an offset's line, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const lineBreak = text.indexOf("\n", offset);
  return lineBreak < 0 ? text.length : lineBreak;
}
