import type { Excerpt, Wording } from "./model.ts";

// The readers keep what they know to be words. This holds the finished project against the source, and so finds
// the words that none of them expected: in a tag's attribute, a spare argument or a broken quotation.

/** Chinese and Japanese have no spaces, and go by the character. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/** A name such as "hasKey" is two words, as it is in a project. */
const WORD = new RegExp(
  String.raw`\p{Lu}+[\p{Ll}\p{M}]*|[\p{Ll}\p{M}]+|${UNSPACED}|(?:(?!${UNSPACED})[\p{Lo}\p{Lm}\p{Lt}\p{M}])+`,
  "gu",
);
const ESCAPE = /\\(?:u([\da-fA-F]{4})|[nrt])/g;

/** A whole file can be one line, so a long one is compared and quoted in pieces. */
const PIECE = /.{1,2000}$|.{1,2000}[\s,]|.{1,2000}/gsu;

/** A word, with each word that has come straight after it. */
type Followers = Set<Followers>;

function unescape(text: string): string {
  return text
    .replaceAll(ESCAPE, (_, code?: string) => (code ? String.fromCharCode(Number.parseInt(code, 16)) : "\n"))
    .normalize("NFKC");
}

/** A long story has most words somewhere, so pairs of neighbours are compared too. */
class KeptWords {
  private readonly words = new Map<string, Followers>();

  add(text: string): void {
    let last: Followers | undefined;
    for (const [written] of unescape(text).matchAll(WORD)) {
      const word = written.toLowerCase();
      const known = this.words.get(word) ?? new Set();
      this.words.set(word, known);
      last?.add(known);
      last = known;
    }
  }

  hasAllOf(line: string, syntax: RegExp, keywords: ReadonlySet<string>): boolean {
    const text = unescape(line).replaceAll(syntax, "\n");
    let last: Followers | undefined;
    let end = 0;
    for (const { 0: written, index } of text.matchAll(WORD)) {
      const word = written.toLowerCase();
      if (keywords.has(word)) continue;
      const known = this.words.get(word);
      const isNeighbour = index === end || (index === end + 1 && text[end] === " ");
      if (!known || (isNeighbour && last && !last.has(known))) return false;
      last = known;
      end = index + written.length;
    }
    return true;
  }
}

/** The lines of the source that have words which `kept` lacks. Words that an earlier one has count as kept. */
export function findLeftOut({ parts, syntax, keywords }: Wording, kept: Iterable<string>): Excerpt[] {
  const words = new KeptWords();
  for (const text of kept) words.add(text);
  const known = new Set(keywords.match(/\S+/g));
  const leftOut: Excerpt[] = [];
  for (const { file, line, text } of parts) {
    for (const [index, written] of text.split("\n").entries()) {
      for (const piece of written.match(PIECE) ?? []) {
        if (words.hasAllOf(piece, syntax, known)) continue;
        leftOut.push({ file, line: line + index, text: piece.trim() });
        words.add(piece);
      }
    }
  }
  return leftOut;
}
