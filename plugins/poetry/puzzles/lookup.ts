import { listWithOr, nearest, schema } from "#language";
import { foldName } from "#schemas";
import { remember } from "../remember.ts";
import { packOf } from "../lexicon/files.ts";
import { wordKey } from "../lexicon/words.ts";
import { packVocabulary } from "../prose/vocabulary.ts";
import type { PackedVocabulary } from "../prose/vocabulary.ts";
import type { Word } from "../scoring/index.ts";
import type { Building } from "./define.ts";

/** The listed words, each once. One that no sheet has is reported at its place under `path`. */
export function listedWords(
  { lexicon, report }: Building,
  texts: readonly (string | number)[] = [],
  ...path: (string | number)[]
): Word[] {
  const words = texts.map(String).flatMap((text, index) => {
    const word = lexicon.words.get(wordKey(text));
    if (word) return word;
    const meant = nearest(text, lexicon.words.keys());
    report(schema(`No word sheet has "${text}".${meant ? ` Did you mean "${meant}"?` : ""}`), ...path, index);
    return [];
  });
  return [...new Set(words)];
}

/** The words of the named sheets, or of all. */
function wordsOfPacks({ lexicon, report }: Building, packs: readonly string[] | undefined): Word[] {
  if (!packs) return [...lexicon.words.values()];
  const words = packs.flatMap((pack, index) => {
    const sheet = lexicon.sheets.find(({ file }) => foldName(packOf(file)) === foldName(pack));
    const known = lexicon.sheets.map(({ file }) => packOf(file));
    if (!sheet)
      report(schema(`There is no word sheet called "${pack}". Choose ${listWithOr(known)}.`), "packs", index);
    return sheet?.entries.map(({ word }) => word) ?? [];
  });
  return [...new Set(words)];
}

/** Those that a deal may offer. A locked word has to be listed, or added by a modifier. */
export function wordsToDeal(building: Building, packs: readonly string[] | undefined): Word[] {
  return wordsOfPacks(building, packs).filter(({ flags }) => !flags.includes("locked"));
}

const vocabulariesOf = remember((_words: object) => new Map<string, PackedVocabulary>());

/** The words that a typed poem is read with. Puzzles that name the same sheets share one copy. */
export function vocabularyOf(building: Building, packs: readonly string[] | undefined): PackedVocabulary {
  const words = wordsOfPacks(building, packs);
  const known = vocabulariesOf(building.lexicon.words);
  const key = JSON.stringify(packs ?? null);
  if (!known.has(key)) known.set(key, packVocabulary(words, building.lexicon.tags));
  return known.get(key)!;
}
