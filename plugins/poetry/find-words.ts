import { nearest } from "#language";
import { wordKey } from "./lexicon/words.ts";
import type { Word } from "./scoring/index.ts";

/** Throws, with the nearest spelling, if `where` lacks one of them. */
export function findWords(texts: readonly string[], words: ReadonlyMap<string, Word>, where: string): Word[] {
  return texts.map((text) => {
    const word = words.get(wordKey(text));
    if (word) return word;
    const meant = nearest(text, words.keys());
    throw new Error(`"${text}" is not in ${where}.${meant ? ` Did you mean "${meant}"?` : ""}`);
  });
}
