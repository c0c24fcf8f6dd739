import { joinStrings, wordsOf } from "#importing";
import type { Text } from "#importing";

type Style = "i" | "b";

const STYLES: Style[] = ["b", "i"];
const WORD = /[\p{L}\p{N}]/u;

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
    if (!isBlank) this.openStyles();
    for (const part of text) this.parts.push(part);
    if (isLink) this.hasLink = true;
    else this.hasProse ||= text.some((part) => typeof part !== "string" || WORD.test(part));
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
    const text = isEmpty ? [] : tidy(this.parts);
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
