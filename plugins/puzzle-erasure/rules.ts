import { fluency, knownWords } from "#poetry/prose";
import type { Token } from "#poetry/prose";
import { countOf, craft, likingOf, mean, onOwnScale, preferring, tasteParts } from "#poetry/puzzles";
import type { Answer, PoemConfig, PoemRules } from "#poetry/puzzles";
import { sumPoints } from "#poetry/scoring";
import type { ScorePart, Taste, Word } from "#poetry/scoring";
import { TEXTS } from "./texts.ts";

export interface PageWord extends Omit<Token, "word"> {
  /** With its punctuation. */
  written: string;
  paragraph: number;
  isKeepable: boolean;
  /** An index in `words`. */
  word?: number;
}

export interface ErasureConfig extends PoemConfig {
  source: string;
  page: PageWord[];
  words: Word[];
  minWords: number;
  maxWords: number;
}

const LONGEST_LINE = 5;
const OUTER_PUNCTUATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu;

/** An answer lists places on the page, counted in words. */
export function keptOf({ page, maxWords }: ErasureConfig, answer: Answer): number[] {
  const places = [...new Set(answer.map(Number))].filter((place) => page[place]?.isKeepable);
  return places.slice(0, maxWords).sort((a, b) => a - b);
}

function tokensAt({ page, words }: ErasureConfig, kept: number[]): Token[] {
  return kept.map((place) => ({ ...page[place]!, word: words[page[place]!.word ?? -1] }));
}

/** A line never ends on a small word. It ends where the page paused, or at a new paragraph. */
function linesOf({ page }: ErasureConfig, kept: number[]): string[] {
  const lines: string[][] = [[]];
  for (const [index, place] of kept.entries()) {
    const { written, isSmall, rests, paragraph } = page[place]!;
    const length = lines.at(-1)!.push(written.replaceAll(OUTER_PUNCTUATION, ""));
    const pauses = rests || page[kept[index + 1] ?? place]!.paragraph !== paragraph;
    if (!isSmall && (length >= LONGEST_LINE || (pauses && length > 1))) lines.push([]);
  }
  return lines.filter((line) => line.length > 0).map((line) => line.join(" "));
}

function judgeKept(config: ErasureConfig, kept: number[], taste: Taste): ScorePart[] {
  const tokens = tokensAt(config, kept);
  const words = knownWords(tokens);
  const leaps = mean(kept.slice(1).map((place, index) => Number(place > kept[index]! + 1)));
  const reach = ((kept.at(-1) ?? 0) - (kept[0] ?? 0)) / config.page.length;
  // One lucky word among filler is not a poem.
  const substance = Math.min(1, words.length / (0.35 * kept.length || 1));
  return [
    craft(TEXTS.coherence, 30, (fluency(tokens) * (1 + substance)) / 2),
    craft(TEXTS.invention, 15, leaps / 0.5),
    craft(TEXTS.reach, 5, reach / 0.6),
    ...tasteParts(config, words, taste, likingOf(config, taste, config.words), 50 * substance),
  ];
}

export const erasureRules: PoemRules<ErasureConfig> = onOwnScale({
  offered: ({ words }) => words,
  tidy: (config, answer) => keptOf(config, answer).map(String),
  missing: (config, answer) => countOf(TEXTS.keep, config.minWords - keptOf(config, answer).length),
  poemOf(config, answer) {
    const kept = keptOf(config, answer);
    return { lines: linesOf(config, kept), words: knownWords(tokensAt(config, kept)) };
  },
  judge: (config, answer, taste) => judgeKept(config, keptOf(config, answer), taste),
  effort: ({ page }, answer) => ({ wordsRead: page.length, presses: answer.length }),
  attempt(config, taste, care, dice) {
    const places = [...config.page.keys()].filter((place) => config.page[place]!.isKeepable);
    const plain = { ...config, combos: [] };
    const worthOf = (kept: number[]): number => Math.sign(care) * sumPoints(judgeKept(plain, kept, taste));
    let kept = preferring(places, () => 0, 0, dice)
      .slice(0, config.minWords)
      .sort((a, b) => a - b);
    let worth = worthOf(kept);
    // A player swaps one word at a time, and keeps the swap if it reads better.
    for (let swap = 0; swap < Math.abs(care) ** 3 * 30 * kept.length; swap++) {
      const place = places[dice(places.length)]!;
      if (kept.includes(place)) continue;
      const next = kept.with(dice(kept.length), place).sort((a, b) => a - b);
      const nextWorth = worthOf(next);
      if (nextWorth >= worth) [kept, worth] = [next, nextWorth];
    }
    return kept.map(String);
  },
});
