// Makes lines for the players that have no person behind them. They are grammatical, and no more than that.
import { preferring } from "#poetry/puzzles";
import type { Dice, Liking } from "#poetry/puzzles";
import type { PartOfSpeech, Word } from "#poetry/scoring";

/** How many words come to a writer's mind. */
const PALETTE_SIZE = 400;
const SHAPE = ["the", "adjective", "noun", "verb", "in", "my", "noun", "and"];
const SLOTS = new Set(["adjective", "noun", "verb"]);

/** A writer's words, the first to be used first. */
export function paletteFor(words: readonly Word[], liking: Liking, care: number, dice: Dice): Word[] {
  const drawn =
    words.length <= PALETTE_SIZE
      ? words
      : Array.from({ length: PALETTE_SIZE }, () => words[dice(words.length)]!);
  const single = [...new Set(drawn)].filter(({ text }) => /^\p{L}+$/u.test(text));
  // Only the first few of so many get used, so a little care goes a long way.
  return preferring(single, (word) => liking(word) + (word.tags.concrete ?? 0) / 4, care ** 3, dice);
}

export interface LinePlan {
  /** Its length, in words or in syllables. */
  length: number;
  unit?: "words" | "syllables";
  first?: PartOfSpeech;
  last?: Pick<Word, "text" | "syllables">;
}

/** Takes the words that it uses out of the palette. A writer with no care at all repeats one word. */
export function composeLine(palette: Word[], { length, unit, first, last }: LinePlan, care: number): string {
  const sizeOf = (word: Pick<Word, "syllables">): number =>
    unit === "syllables" ? (word.syllables ?? 1) : 1;
  let left = length - (last ? sizeOf(last) : 0);
  const line: string[] = [];
  for (let step = first ? -1 : 0; left > 0; step++) {
    const slot = step < 0 ? first! : SHAPE[step % SHAPE.length]!;
    const isGlue = step >= 0 && !SLOTS.has(slot) && left > 1 && care > 0;
    const fits = (word: Word): boolean => sizeOf(word) <= left;
    const wanted = SLOTS.has(slot) || step < 0 ? slot : "noun";
    const word = isGlue
      ? undefined
      : (palette.find((one) => one.pos === wanted && fits(one)) ?? palette.find(fits));
    if (word && care > -0.9) palette.splice(palette.indexOf(word), 1);
    line.push(word?.text ?? (isGlue ? slot : "so"));
    left -= word ? sizeOf(word) : 1;
  }
  return [...line, ...(last ? [last.text] : [])].join(" ");
}
