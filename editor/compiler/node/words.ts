import type { ProsePart } from "#language";

const UNSPACED_SCRIPTS = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const WORD = /[\p{L}\p{N}][^\s—]*/gu;

let segmenter: Intl.Segmenter | undefined;

function countAsciiWords(text: string): number {
  let count = 0;
  let inWord = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= 32) {
      inWord = false;
    } else if (!inWord && ((code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122))) {
      inWord = true;
      count++;
    }
  }
  return count;
}

export function countWords(text: string): number {
  if (!BEYOND_ASCII.test(text)) return countAsciiWords(text);
  if (!UNSPACED_SCRIPTS.test(text)) return text.match(WORD)?.length ?? 0;
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  let count = 0;
  // The segmenter slows down with the length of its text.
  for (const piece of text.match(/[^]{1,2000}/gu) ?? []) {
    for (const { isWordLike } of segmenter.segment(piece)) if (isWordLike) count++;
  }
  return count;
}

/** Prose without markup, as a card shows it. A value is given by `describe`; `both` adds each `{{else}}` phrase. */
export function flatten(
  parts: readonly ProsePart[],
  describe: (insert: ProsePart & { kind: "insert" }) => string,
  both = false,
): string {
  let text = "";
  for (const part of parts) {
    if (part.kind === "words") text += part.text;
    else if (part.kind === "insert") text += describe(part);
    else if (part.kind === "if")
      text += flatten(part.yes, describe, both) + (both ? ` ${flatten(part.no, describe, both)}` : "");
    else if (part.mark === "br") text += " ";
  }
  return text;
}

/** A value counts as one word, and as two with a verb. */
export function countProse(parts: readonly ProsePart[]): number {
  const [first] = parts;
  if (parts.length === 1 && first?.kind === "words") return countWords(first.text);
  return countWords(
    flatten(parts, ({ filters }) => (filters.some(({ argument }) => argument) ? "x x" : "x"), true),
  );
}
