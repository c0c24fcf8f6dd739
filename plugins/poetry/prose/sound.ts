import { syllable } from "syllable";
import { mean } from "#poetry/puzzles";
import type { Token } from "./tokens.ts";

function isAsListed({ word, text }: Token): boolean {
  return word?.text.toLowerCase() === text;
}

function syllablesIn(token: Token): number {
  return (isAsListed(token) && token.word!.syllables) || syllable(token.text) || 1;
}

export function syllablesOf(tokens: readonly Token[]): number {
  return tokens.reduce((sum, token) => sum + syllablesIn(token), 0);
}

/** A sign for each syllable: 1 stressed, 0 not, and ? where it can go either way or is not known. */
export function beatsOf(tokens: readonly Token[]): string {
  const beats = tokens.map((token) => {
    const count = syllablesIn(token);
    if (count === 1 && token.pos === "determiner") return "0";
    if (count === 1) return token.word ? "1" : "?";
    return token.word?.stress?.padEnd(count, "0").slice(0, count) ?? "?".repeat(count);
  });
  return beats.join("");
}

/** The share of a line's syllables that keep to a foot such as "01". */
export function meterFit(tokens: readonly Token[], foot: string): number {
  return mean(
    Array.from(beatsOf(tokens), (beat, index) => Number(beat === "?" || beat === foot[index % foot.length])),
  );
}

function spelledEnding(text: string): string {
  return /[aeiouy]+[^aeiouy]+e[sd]?$|[aeiouy]+[^aeiouy]*$/.exec(text)?.[0] ?? text;
}

/** By sound where the sheets have both words, else by spelling. A word does not rhyme with itself. */
export function rhymes(a: Token | undefined, b: Token | undefined): boolean {
  if (!a || !b || a.text === b.text) return false;
  if (isAsListed(a) && isAsListed(b) && a.word!.rhyme && b.word!.rhyme)
    return a.word!.rhyme === b.word!.rhyme;
  return spelledEnding(a.text) === spelledEnding(b.text);
}

/** A letter for each line that rhymes with another, and "" for the others. */
export function schemeOf(lines: readonly Token[][]): string[] {
  const ends = lines.map((line) => line.at(-1));
  const letters = ends.map(() => "");
  let used = 0;
  for (const [index, end] of ends.entries()) {
    const partner = ends.findIndex((other) => rhymes(other, end));
    if (partner < 0) continue;
    letters[partner] ||= String.fromCharCode(65 + (used++ % 26));
    letters[index] = letters[partner];
  }
  return letters;
}
