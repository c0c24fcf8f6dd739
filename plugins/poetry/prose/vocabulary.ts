import { remember } from "#poetry/puzzles";
import type { PartOfSpeech, Word, WordFlag } from "#poetry/scoring";
import { foldName } from "#schemas";

/** Whole word sheets in about a quarter of the size of their JSON. Tags are kept to the nearest 0.05. */
export interface PackedVocabulary {
  tags: string[];
  rows: string[];
}

export interface Vocabulary {
  words: Word[];
  /** By folded text. */
  byText: ReadonlyMap<string, Word>;
}

const STEPS = 20;

// An edit to a sheet keeps the objects of the words that it did not touch.
const packed = new WeakMap<Word, string>();

function packWord(word: Word, tags: readonly string[]): string {
  const levels = tags.map((tag) => Math.round((word.tags[tag] ?? 0) * STEPS).toString(36)).join("");
  const { pos, syllables, stress, rhyme, categories, flags, text } = word;
  const cells = [pos, syllables, stress, rhyme, categories.join(" "), flags.join(" "), levels];
  const row = [...cells.map((cell) => String(cell ?? "").replaceAll("|", "/")), text].join("|");
  packed.set(word, row);
  return row;
}

export function packVocabulary(words: readonly Word[], tags: readonly string[]): PackedVocabulary {
  return { tags: [...tags], rows: words.map((word) => packed.get(word) ?? packWord(word, tags)) };
}

function unpackWord(row: string, tags: string[]): Word {
  const [pos, syllables, stress, rhyme, categories = "", flags = "", levels = "", ...text] = row.split("|");
  return {
    text: text.join("|"),
    pos: (pos || undefined) as PartOfSpeech | undefined,
    syllables: Number(syllables) || undefined,
    stress: stress || undefined,
    rhyme: rhyme || undefined,
    categories: categories.split(" ").filter(Boolean),
    flags: flags.split(" ").filter(Boolean) as WordFlag[],
    tags: Object.fromEntries(tags.map((tag, index) => [tag, Number.parseInt(levels[index]!, 36) / STEPS])),
  };
}

export const unpackVocabulary = remember(({ rows, tags }: PackedVocabulary): Vocabulary => {
  const words = rows.map((row) => unpackWord(row, tags));
  return { words, byText: new Map(words.map((word) => [foldName(word.text), word])) };
});
