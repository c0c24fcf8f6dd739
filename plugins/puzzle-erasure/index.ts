import { poemPuzzlePlugin, spanOf } from "#poetry";
import type { Building } from "#poetry";
import { readToken } from "#poetry/prose";
import type { Word } from "#poetry/scoring";
import type { ErasureFile } from "./format.ts";
import { erasureRules } from "./rules.ts";
import type { ErasureConfig, PageWord } from "./rules.ts";
import fileSchema from "./schema.json";
import { erasureSurvey } from "./survey.ts";

/** The fewest and the most words to keep, by difficulty. */
const SPANS: [number, number][] = [
  [6, 30],
  [8, 25],
  [15, 25],
  [10, 20],
  [5, 9],
];

function configure(file: ErasureFile, building: Building): ErasureConfig {
  const { base, lexicon } = building;
  const words: Word[] = [];
  const page: PageWord[] = [];
  for (const [paragraph, line] of file.text.split(/\n\s*/).entries()) {
    for (const [piece, locked] of line.matchAll(/\[([^\]]*)\]\S*|\S+/g)) {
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

export const erasurePuzzle = poemPuzzlePlugin({
  id: "erasure",
  label: "Erasure",
  summary: "Black out a page of prose, and leave a poem.",
  schema: fileSchema,
  starter: {
    prompt: "Keep only the poem.",
    text: "Passengers who leave a heart, a key or any small light on the night ferry may ask for it at the door. We keep all things for one winter, and then return them to the sea.",
    min_words: 5,
    max_words: 12,
  },
  rules: erasureRules,
  survey: erasureSurvey,
  configure,
});
