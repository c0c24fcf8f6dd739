import { joinStrings, wordsOf } from "#importing";
import type { Text, TextPart } from "#importing";

type Style = "i" | "b";

const STYLES: Style[] = ["b", "i"];
const WORD = /[\p{L}\p{N}]/u;
const NUMBERING = /^\s*\d+\s*[.)]\s*$/;
const SENTENCE_END = /[.!?…:。！？]["”’»」]?\s*$/;

function isOpen(text: Text, style: Style): boolean {
  const marks = text.flatMap((part) => (typeof part === "object" && part.kind === "mark" ? part.mark : []));
  return marks.lastIndexOf(style) > marks.lastIndexOf(`/${style}`);
}

/** Joins strings, and makes one space of several. */
export function tidy(text: Text): Text {
  return joinStrings(text).map((part) =>
    typeof part === "string" ? part.replaceAll(/[ \t\n]{2,}|[\t\n]/g, " ") : part,
  );
}

/** Collects one line after another. A style that spans lines is closed and opened again in each. */
export class LineBuilder {
  private parts: Text = [];
  private wanted = new Set<Style>();
  private open = new Set<Style>();
  private hasLink = false;
  private lastWords = "";
  /** Where links start that follow the last sentence, and are no part of it. */
  private lastLinksFrom: number | undefined;
  /** It has words or values outside its links. */
  hasProse = false;

  style(mark: Style, on: boolean): void {
    if (on) this.wanted.add(mark);
    else this.wanted.delete(mark);
    if (!on && this.open.delete(mark)) this.parts.push({ kind: "mark", mark: `/${mark}` });
  }

  add(text: Text, isLink = false): void {
    const isBlank = text.every((part) => typeof part === "string" && !part.trim());
    if (isBlank && this.parts.length === 0) return;
    const words = wordsOf(text);
    const isNumbering = this.parts.length === 0 && NUMBERING.test(words);
    const isProse =
      !isLink && !isNumbering && text.some((part) => typeof part !== "string" || WORD.test(part));
    if (isLink && SENTENCE_END.test(this.lastWords)) this.lastLinksFrom ??= this.parts.length;
    if (isProse) this.lastLinksFrom = undefined;
    if (!isBlank) this.lastWords = words;
    if (!isBlank) this.openStyles();
    for (const part of text) this.parts.push(part);
    this.hasLink ||= isLink;
    this.hasProse ||= isProse;
  }

  /** Whether a change to a variable here could alter what the line shows so far. */
  showsValues(): boolean {
    return this.parts.some((part) => typeof part !== "string" && part.kind !== "mark");
  }

  /** The line so far. One of nothing but links is empty, because its words are the options. */
  take(): Text {
    for (const mark of STYLES.toReversed())
      if (this.open.delete(mark)) this.parts.push({ kind: "mark", mark: `/${mark}` });
    const isEmpty = !this.hasProse && (this.hasLink || !wordsOf(this.parts).trim());
    const tail = this.parts.splice(this.lastLinksFrom ?? Infinity);
    const closers = STYLES.filter((mark) => isOpen(this.parts, mark) && tail.length > 0).map(
      (mark): TextPart => ({ kind: "mark", mark: `/${mark}` }),
    );
    const text = isEmpty ? [] : tidy([...this.parts, ...closers]);
    this.lastWords = "";
    this.lastLinksFrom = undefined;
    this.parts = [];
    this.hasLink = this.hasProse = false;
    return text;
  }

  private openStyles(): void {
    for (const mark of STYLES) {
      if (!this.wanted.has(mark) || this.open.has(mark)) continue;
      this.open.add(mark);
      this.parts.push({ kind: "mark", mark });
    }
  }
}
