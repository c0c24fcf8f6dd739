import type { Lexicon } from "../lexicon/lexicon.ts";
import { wordKey } from "../lexicon/words.ts";
import type { Word } from "../scoring/index.ts";
import relatedWords from "./related-words.json";

export interface Suggestion {
  tags: Record<string, number>;
  /** The closest words that it was taken from. Empty when it is only the mean for the part of speech. */
  like: string[];
}

const ENDING = /(ies|es|s|ied|ed|ing|ily|ly|iness|ness|ful|ish|er|est|y)$/;
/** How much each kind of evidence counts, beside a pair of synonyms, which counts a half. */
const WEIGHTS = { stem: 1, secondHand: 0.3, category: 0.5, partOfSpeech: 0.02 };

const groupsByWord = new Map<string, string[][]>();
for (const line of relatedWords) {
  const group = line.split(" ");
  for (const word of group) groupsByWord.set(word, [...(groupsByWord.get(word) ?? []), group]);
}

/** What a word may have been made from: "hoping" gives "hop" and "hope". */
function stemsOf(key: string): string[] {
  const stem = key.replace(ENDING, "");
  const parts = key.split(/[ -]/);
  const stems = stem === key ? parts : [...parts, stem, `${stem}e`, `${stem}y`, stem.replace(/(.)\1$/, "$1")];
  return [...new Set(stems)].filter((part) => part.length > 2 && part !== key);
}

/** Each word hands its weight on to the words that it shares a group with, less in a large group. */
function spread(weights: Map<string, number>, share: number): Map<string, number> {
  const next = new Map(weights);
  for (const [word, weight] of weights) {
    for (const group of groupsByWord.get(word) ?? []) {
      for (const other of group) next.set(other, (next.get(other) ?? 0) + (weight * share) / group.length);
    }
  }
  return next;
}

/** Gives a function that suggests a word's tags: a weighted mean of the project's related words. */
export function createTagSuggester({
  words,
  tags,
}: Pick<Lexicon, "words" | "tags">): (
  word: Pick<Word, "text" | "pos" | "categories">,
) => Suggestion | undefined {
  // A word that nobody has rated yet is no evidence.
  const rated = new Map([...words].filter(([, word]) => tags.some((tag) => word.tags[tag]! > 0)));
  const means = new Map<string, Word["tags"] | undefined>();
  function meanOf(name: string, belongs: (word: Word) => boolean): Word["tags"] | undefined {
    if (!means.has(name))
      means.set(name, blend([...rated.values()].filter(belongs).map((word) => [word.tags, 1])));
    return means.get(name);
  }
  function blend(sources: [Word["tags"] | undefined, number][]): Word["tags"] | undefined {
    const present = sources.filter(([source]) => source);
    const total = present.reduce((sum, [, weight]) => sum + weight, 0);
    const mean = (tag: string): number =>
      present.reduce((sum, [source, weight]) => sum + source![tag]! * weight, 0) / total;
    return total > 0 ? Object.fromEntries(tags.map((tag) => [tag, mean(tag)])) : undefined;
  }

  return ({ text, pos, categories }) => {
    const key = wordKey(text);
    const stems = groupsByWord.has(key) ? [] : stemsOf(key);
    const start = new Map([[key, 1], ...stems.map((stem) => [stem, WEIGHTS.stem] as const)]);
    const related = [...spread(spread(start, 1), WEIGHTS.secondHand)]
      .filter(([other]) => other !== key && rated.has(other))
      .sort(([, a], [, b]) => b - a);
    const sources: Parameters<typeof blend>[0] = related.map(([other, weight]) => [
      rated.get(other)!.tags,
      weight,
    ]);
    for (const name of categories) {
      sources.push([meanOf(`in ${name}`, (word) => word.categories.includes(name)), WEIGHTS.category]);
    }
    const usual = meanOf(`as ${pos}`, (word) => word.pos === pos) ?? meanOf("all", () => true);
    const blended = blend([...sources, [usual, WEIGHTS.partOfSpeech]]);
    if (!blended) return undefined;
    return {
      tags: Object.fromEntries(tags.map((tag) => [tag, Math.round(blended[tag]! * 20) / 20])),
      like: related.slice(0, 3).map(([other]) => other),
    };
  };
}
