import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Word } from "../scoring/index.ts";

// The dictionaries weigh several megabytes, so nothing imports them but these functions.

export async function loadPronouncer(): Promise<typeof import("./pronounce.ts").pronounce> {
  return (await import("./pronounce.ts")).pronounce;
}

export async function loadTagSuggester(
  lexicon: Lexicon,
): Promise<ReturnType<typeof import("./suggest-tags.ts").createTagSuggester>> {
  return (await import("./suggest-tags.ts")).createTagSuggester(lexicon);
}

export type WordFacts = Pick<Word, "pos" | "syllables" | "stress" | "rhyme">;

/**
 * Gives a function that looks up any English word. A project may name its rhymes in its own way, so a word
 * takes the name that the project's words of the same sound have.
 */
export async function loadWordFacts(words: Iterable<Word>): Promise<(text: string) => WordFacts> {
  const [pronounce, { partOfSpeech }] = await Promise.all([loadPronouncer(), import("./part-of-speech.ts")]);
  const rhymeNames = new Map<string | undefined, string>();
  const named = new Set<string>();
  for (const { text, rhyme } of words) {
    if (!rhyme || named.has(rhyme)) continue;
    named.add(rhyme);
    const sound = pronounce(text)?.rhyme;
    if (sound && (sound === rhyme || !rhymeNames.has(sound))) rhymeNames.set(sound, rhyme);
  }
  return (text) => {
    const sound = pronounce(text);
    if (!sound) return {};
    const { syllables, stress, rhyme } = sound;
    return { pos: partOfSpeech(text), syllables, stress, rhyme: rhymeNames.get(rhyme) ?? rhyme };
  };
}

/** The facts that a word lacks. A count of syllables and a stress pattern have to agree, so they come as a pair. */
export function missingFacts(word: Word, found: WordFacts): [string, string][] {
  const fits = word.syllables === undefined || word.syllables === found.syllables;
  const columns = ["pos", "syllables", "stress", "rhyme"] as const;
  return columns
    .filter(
      (column) => word[column] === undefined && found[column] !== undefined && (fits || column !== "stress"),
    )
    .map((column) => [column, String(found[column])]);
}
