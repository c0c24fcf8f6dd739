// Prints how far the sample's tags agree with a second reading, and how near suggested tags come to them.
import { readFileSync, readdirSync } from "node:fs";
import { createTagSuggester } from "../dictionary/suggest-tags.ts";
import { readLexicon } from "../lexicon/lexicon.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { mean } from "../puzzles/index.ts";
import type { Word } from "../scoring/index.ts";

const READING = readFileSync("plugins/poetry/database/second-reading.csv", "utf8");
const tags = READING.split("\n")[0]!.split(",").slice(1);
const read = (files: [string, string][]): Lexicon => readLexicon({ texts: new Map(files), tags, cast: [] });

function compare(pairs: [Word["tags"], Word["tags"]][]): Record<string, string> {
  const gaps = pairs.flatMap(([a, b]) => tags.map((tag) => Math.abs(a[tag]! - b[tag]!)));
  const within = (limit: number): string =>
    `${(100 * mean(gaps.map((gap) => Number(gap < limit + 1e-9)))).toFixed(1)}%`;
  return {
    words: String(pairs.length),
    "mean gap": mean(gaps).toFixed(3),
    "within 0.1": within(0.1),
    "within 0.2": within(0.2),
  };
}

const sample = read(
  readdirSync("sample-project/words").map((name) => [
    `words/${name}`,
    readFileSync(`sample-project/words/${name}`, "utf8"),
  ]),
);
const words = [...sample.words.values()];
const second = [...read([["words/reading.csv", READING]]).words];
const average = Object.fromEntries(tags.map((tag) => [tag, mean(words.map((word) => word.tags[tag]!))]));
const suggest = createTagSuggester(sample);

console.table({
  "second reading": compare(second.map(([key, word]) => [word.tags, sample.words.get(key)!.tags])),
  "suggested from the other words": compare(
    words.map((word) => [word.tags, suggest({ ...word, categories: [] })!.tags]),
  ),
  "the mean of all words": compare(words.map((word) => [word.tags, average])),
});
