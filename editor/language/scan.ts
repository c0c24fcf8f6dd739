import type { Range } from "#schemas";
import { failSyntax, replaceFix } from "./problem.ts";
import { skipQuoted } from "./tokens.ts";
import type { Word } from "./tree.ts";

export function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\t" || character === "\r";
}

const ODD_SPACES = /[\u3000\u00A0]/g;

/** These cannot be told from a space by eye, so a message about the name beside one would only puzzle. */
export function refuseOddSpaces(word: Word): void {
  const plain = word.text.replaceAll(ODD_SPACES, " ");
  if (plain === word.text) return;
  failSyntax("This has a full-width or no-break space where a plain one belongs.", word, [
    replaceFix("Use plain spaces", word, plain),
  ]);
}

export function trimRange(source: string, start: number, end: number): Range {
  let from = start;
  let to = end;
  while (from < to && isSpace(source[from])) from++;
  while (to > from && isSpace(source[to - 1])) to--;
  return { from, to };
}

export function wordAt(source: string, { from, to }: Range): Word {
  return { text: source.slice(from, to), from, to };
}

/** Matches a pattern that starts with "^" at an offset, without looking past `to`. */
export function matchWord(pattern: RegExp, source: string, from: number, to: number): Word | undefined {
  const text = pattern.exec(source.slice(from, to))?.[0];
  return text ? { text, from, to: from + text.length } : undefined;
}

/** Finds a sign in code, where it does not count inside quotation marks. Returns -1 if there is none. */
export function findInCode(source: string, sign: string, from: number, to: number): number {
  let index = from;
  while (index + sign.length <= to) {
    if (source.startsWith(sign, index)) return index;
    index = source[index] === '"' ? skipQuoted(source, index, to) : index + 1;
  }
  return -1;
}
