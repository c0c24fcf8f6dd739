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
  const last = nlp(text).terms().last();
  const tags = last.termList()[0]?.tags;
  const found = TAGS.find(([tag]) => tags?.has(tag))?.[1] ?? "noun";
  // The tagger reads "storm" or "waves" alone as a command. In a poem they are more often things.
  const isAlsoNoun = last.has("%Noun|Verb%") || last.has("%Plural|Verb%");
  return found === "verb" && isAlsoNoun ? "noun" : found;
}
