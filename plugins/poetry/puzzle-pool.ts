import { listWithOr, nearest, parseYaml } from "#language";
import { foldName } from "#schemas";
import type { Texts } from "./lexicon/files.ts";
import type { Lexicon } from "./lexicon/lexicon.ts";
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

export interface PuzzlePool {
  /** By `wordKey`. */
  words: Map<string, Word>;
  scale: "pool" | "absolute";
}

/** The words that a puzzle's file lists under `pool`, and its `scale`. Throws the cause if there are none. */
export function readPuzzlePool(name: string, texts: Texts, lexicon: Lexicon): PuzzlePool {
  const puzzles = [...texts.keys()].flatMap((file) => {
    const id = /^puzzles\/(.+)\.ya?ml$/i.exec(file)?.[1];
    return id === undefined ? [] : [{ id, file }];
  });
  const file = puzzles.find(({ id }) => foldName(id) === foldName(name))?.file;
  if (!file) {
    const choice = puzzles.length > 0 ? ` Choose ${listWithOr(puzzles.map(({ id }) => id))}.` : "";
    throw new Error(`No puzzle is called "${name}".${choice}`);
  }
  const { value, problems } = parseYaml(texts.get(file)!);
  if (problems[0]) throw new Error(`${file} cannot be read. ${problems[0].message}`);
  const { pool, scale = "pool" } = (value ?? {}) as { pool?: unknown; scale?: unknown };
  if (!Array.isArray(pool)) throw new Error(`${file} has no list of words under "pool".`);
  if (scale !== "pool" && scale !== "absolute")
    throw new Error(`In ${file}, "scale" must be pool or absolute.`);
  const words = findWords(pool.map(String), lexicon.words, `any word sheet, though ${file} lists it`);
  return { words: new Map(words.map((word) => [wordKey(word.text), word])), scale };
}
