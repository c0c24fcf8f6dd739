import isEqual from "fast-deep-equal";
import { nearest } from "#language";
import type { PuzzleResult } from "#schemas";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { wordKey } from "../lexicon/words.ts";
import { WORD } from "../prose/tokens.ts";
import { judgePoem } from "../puzzles/index.ts";
import { poolScale, scorePoem } from "../scoring/index.ts";
import type { Taste, Word } from "../scoring/index.ts";
import type { Sitting } from "./sitting.ts";

export const LONGEST_SCRATCH = 200;
/** A row of a sheet may hold a phrase, such as "new moon". */
const LONGEST_PHRASE = 4;

export interface ScratchWords {
  words: Word[];
  unknown: { text: string; meant?: string }[];
  /** It had more than `LONGEST_SCRATCH` words, and the rest were left out. */
  isCut: boolean;
}

export function readScratch(text: string, { words }: Lexicon): ScratchWords {
  const all = text.match(new RegExp(WORD, "gu")) ?? [];
  const tokens = all.slice(0, LONGEST_SCRATCH);
  const found: Word[] = [];
  const unknown = new Set<string>();
  for (let at = 0; at < tokens.length;) {
    const phraseOf = (count: number): Word | undefined =>
      words.get(wordKey(tokens.slice(at, at + count).join(" ")));
    let length = Math.min(LONGEST_PHRASE, tokens.length - at);
    while (length > 1 && !phraseOf(length)) length--;
    const word = phraseOf(length);
    if (word) found.push(word);
    else unknown.add(tokens[at]!);
    at += length;
  }
  // Looking for a near spelling reads every word, so it is done for the latest slip alone.
  const slips = [...unknown].map((slip, index) => ({
    text: slip,
    meant: index === unknown.size - 1 ? nearest(slip, words.keys()) : undefined,
  }));
  return { words: found, unknown: slips, isCut: all.length > tokens.length };
}

export interface ScratchScore extends Pick<PuzzleResult, "score" | "grade" | "parts" | "words"> {
  /** "game": the puzzle would take this poem, and judged it. Otherwise, the words that set its scale. */
  scale: "game" | "pool" | "all words";
}

/** A type takes either lines of text or a list of words. An answer counts if it comes back as it was typed. */
function asPlayed(
  poem: string,
  words: readonly Word[],
  { rules, config, taste }: Sitting,
): PuzzleResult | undefined {
  const judge = (entries: string[]): PuzzleResult | undefined => {
    const answer = rules.tidy(config, entries);
    return rules.missing(config, answer) === undefined ? judgePoem(rules, config, answer, taste) : undefined;
  };
  const lines = poem.trim().split("\n");
  const written = judge(lines);
  if (isEqual(written?.lines, lines)) return written;
  const texts = words.map(({ text }) => text);
  const picked = judge(texts);
  const isTakenForLines = texts.length > 1 && isEqual(picked?.lines, texts);
  return isEqual(picked?.words, texts) && !isTakenForLines ? picked : undefined;
}

export function scoreScratch(
  poem: string,
  words: readonly Word[],
  taste: Taste,
  { rules, combos, words: all }: Lexicon,
  sitting?: Sitting,
): ScratchScore {
  const played = sitting && asPlayed(poem, words, sitting);
  if (played) return { ...played, scale: "game" };
  const offered = sitting?.rules.offered?.(sitting.config) ?? [];
  // A poem as long as its pool would be both the best and the worst one.
  const pool = offered.length > words.length ? offered : [...all.values()];
  const scale = poolScale(pool, taste, words.length, rules);
  return {
    ...scorePoem(words, taste, { rules, combos, scale }),
    words: words.map(({ text }) => text),
    scale: pool === offered ? "pool" : "all words",
  };
}
