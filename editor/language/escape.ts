import { SPEAKER } from "./statement.ts";

const INLINE =
  /\\|\{(?=\{)|\[(?=\/?[ib]\]|br\]|\/speed\]|(?:pause|speed) +[\d.]+\])|(?<=^|[ \t])@(?=[\p{L}_])/gu;
const LINE_START = /^(?:\*(?:[ \t]|$)|->|---$|==|\/\/|[<>|]{7}|\u00a0)/;

/** Writes any words so that a script shows them as they are, as dialogue or as an option. */
export function escapeProse(words: string): string {
  return words
    .trim()
    .replaceAll(INLINE, "\\$&")
    .replaceAll(/\r\n|[\r\n]/g, "[br]");
}

/** Makes script text safe as a whole line, where its start could be read as a speaker, an option or a jump. */
export function asNarration(text: string): string {
  const isSpecial = LINE_START.test(text) || SPEAKER.test(text) || /^@[\p{L}_]/u.test(text);
  return isSpecial ? `\\${text}` : text;
}
