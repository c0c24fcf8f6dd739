import { spanOf } from "#poetry/building";
import type { Building } from "#poetry/building";
import { readToken } from "#poetry/prose";
import type { Word } from "#poetry/scoring";
import type { ErasureFile } from "./format.ts";
import type { ErasureConfig, PageWord } from "./rules.ts";

/** The fewest and the most words to keep, by difficulty. */
const SPANS: [number, number][] = [
  [6, 30],
  [8, 25],
  [15, 25],
  [10, 20],
  [5, 9],
];

/** Words in brackets, with whatever touches them, or else one word. */
const PIECE = /((?:[^\s[]*\[[^\]]*\])+)\S*|\S+/g;

export function configure(file: ErasureFile, building: Building): ErasureConfig {
  const { base, lexicon } = building;
  const words: Word[] = [];
  const page: PageWord[] = [];
  for (const [paragraph, line] of file.text.split(/\n\s*/).entries()) {
    for (const [piece, locked] of line.matchAll(PIECE)) {
      for (const written of piece.replaceAll(/[[\]]/g, "").match(/\S+/g) ?? []) {
        const { word, ...token } = readToken(written, lexicon.words);
        const isKeepable = locked === undefined && token.text !== "";
        if (word && isKeepable && !words.includes(word)) words.push(word);
        page.push({
          ...token,
          written,
          paragraph,
          isKeepable,
          ...(word && isKeepable && { word: words.indexOf(word) }),
        });
      }
    }
  }
  const [minWords, maxWords] = spanOf(
    building,
    "words",
    file.min_words,
    file.max_words,
    SPANS[base.difficulty - 1]!,
  );
  return { ...base, source: String(file.source ?? ""), page, words, minWords, maxWords };
}
