import type { PartOfSpeech, Word } from "#poetry/scoring";
import { foldName } from "#schemas";

/** A word of running text. */
export interface Token {
  /** Folded, and without the punctuation around it. */
  text: string;
  pos?: PartOfSpeech;
  /** A word such as "the" or "was", which holds a sentence together and which nobody has a taste for. */
  isSmall: boolean;
  /** Its row in the word sheets, or that of its plain form. */
  word?: Word;
  /** A comma, a stop or the like follows it. */
  rests: boolean;
}

const SMALL_WORDS: Partial<Record<PartOfSpeech, string>> = {
  determiner: "a an the my your our their its every each no",
  pronoun:
    "i you he she it we they me him her his us them this that these those who what which all any some one",
  preposition: "of in on at to by for from with into onto over under through upon about as like than",
  conjunction: "and or but nor if because when while where until",
  verb: "am is are was were be been has have had do does did will would shall should can could may might must",
  adverb: "not so then there here now too very just only up out off down how",
};
const SMALL = new Map(
  Object.entries(SMALL_WORDS).flatMap(([pos, words]) =>
    words.split(" ").map((word) => [word, pos as PartOfSpeech]),
  ),
);

const ENDINGS: [RegExp, string, PartOfSpeech?][] = [
  [/'s$|s$/, ""],
  [/es$/, ""],
  [/ie[sd]$/, "y"],
  [/(?:ed|ing)$/, "e", "verb"],
  [/(?:ed|ing)$/, "", "verb"],
  [/(.)\1(?:ed|ing)$/, "$1", "verb"],
  [/ly$/, "", "adverb"],
];

/** Marks are the accents and vowel signs that are written as characters of their own. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*/u;
const WORD_AND_GAP = new RegExp(`${WORD.source}[^\\p{L}\\p{N}]*`, "gu");
const SHORTEST_STEM = 3;

/** Letter case and the style of apostrophe do not count. */
export function foldWords(text: string): string {
  return foldName(text).replaceAll("’", "'");
}

export function readToken(written: string, words: ReadonlyMap<string, Word>): Token {
  const text = foldWords(WORD.exec(written)?.[0] ?? "");
  const rests = /[.,;:!?—–]\P{L}*$/u.test(written);
  const small = SMALL.get(text.split("'")[0]!);
  if (small) return { text, pos: small, isSmall: true, rests };
  const exact = words.get(text);
  if (exact) return { text, pos: exact.pos, isSmall: false, word: exact, rests };
  for (const [ending, replacement, pos] of ENDINGS) {
    const stem = text.replace(ending, replacement);
    const word = stem.length >= SHORTEST_STEM ? words.get(stem) : undefined;
    if (word) return { text, pos: pos ?? word.pos, isSmall: false, word, rests };
  }
  return { text, isSmall: false, rests };
}

export function readLine(line: string, words: ReadonlyMap<string, Word>): Token[] {
  return (line.match(WORD_AND_GAP) ?? []).map((written) => readToken(written, words));
}

/** Whether a line has these words in a row. They are folded, with one space between them. */
export function hasPhrase(tokens: readonly Token[], phrase: string): boolean {
  return ` ${tokens.map(({ text }) => text).join(" ")} `.includes(` ${phrase} `);
}

/** The words that a character can have an opinion of, each once. */
export function knownWords(tokens: readonly Token[]): Word[] {
  return [...new Set(tokens.flatMap(({ word }) => word ?? []))];
}
