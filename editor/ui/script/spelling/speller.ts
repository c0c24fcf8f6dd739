import nspell from "nspell";

const MOST_SUGGESTIONS = 5;
/** The search for suggestions grows with the square of a word's length. */
const LONGEST_CORRECTED = 20;

export class Speller {
  private readonly dictionaries: nspell[];

  constructor(dictionaries: { aff: string; dic: string }[]) {
    this.dictionaries = dictionaries.map(({ aff, dic }) => nspell(aff, dic));
  }

  /** Those of the words that no dictionary has. */
  unknown(words: string[]): string[] {
    return words.filter((word) => !this.dictionaries.some((dictionary) => dictionary.correct(word)));
  }

  suggest(word: string): string[] {
    if (word.length > LONGEST_CORRECTED) return [];
    const suggestions = this.dictionaries.flatMap((dictionary) => dictionary.suggest(word));
    return [...new Set(suggestions)].slice(0, MOST_SUGGESTIONS);
  }
}
