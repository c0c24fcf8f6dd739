import nlp from "compromise/two";
import type { PartOfSpeech } from "../scoring/index.ts";

/** The tagger calls a pronoun a noun as well, so the narrower tags come first. */
const TAGS: [string, PartOfSpeech][] = [
  ["Pronoun", "pronoun"],
  ["Determiner", "determiner"],
  ["Preposition", "preposition"],
  ["Conjunction", "conjunction"],
  ["Expression", "interjection"],
  ["Adverb", "adverb"],
  ["Adjective", "adjective"],
  ["Verb", "verb"],
];

/** What a word most likely is when it stands alone. */
export function partOfSpeech(text: string): PartOfSpeech {
  const tags = nlp(text).termList().at(-1)?.tags;
  return TAGS.find(([tag]) => tags?.has(tag))?.[1] ?? "noun";
}
