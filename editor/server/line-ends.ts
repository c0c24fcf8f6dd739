import { diffArrays } from "diff";

const BYTE_ORDER_MARK = "\uFEFF";
const LINE_END = /\r\n?|\n/g;

function commonest(ends: readonly string[]): string {
  const count = (end: string): number => ends.filter((other) => other === end).length;
  return [...new Set(ends)].sort((a, b) => count(b) - count(a))[0] ?? "\n";
}

function withLineEndsOf(original: string, text: string): string {
  if (!original.includes("\r")) return text;
  const ends = original.match(LINE_END) ?? [];
  const usual = commonest(ends);
  const lines = text.split("\n");
  if (ends.every((end) => end === usual)) return lines.join(usual);

  // The endings are mixed, so each line that stays keeps its own.
  const parts = diffArrays(original.split(LINE_END), lines, { timeout: 1000 });
  if (!parts) return lines.join(usual);
  const pieces: string[] = [];
  let oldLine = 0;
  for (const part of parts) {
    for (const line of part.value) {
      const end = part.added ? usual : ends[oldLine++];
      if (!part.removed) pieces.push(line, end ?? usual);
    }
  }
  return pieces.slice(0, -1).join("");
}

/** Gives a text the byte-order mark and the line endings of the file that it replaces. */
export function inStyleOf(original: string, text: string): string {
  const mark = original.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  return mark + withLineEndsOf(original.slice(mark.length), text);
}
