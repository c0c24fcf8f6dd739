import { countOf, craft, likingOf, mean, onOwnScale, preferring, tasteParts } from "#poetry/puzzles";
import type { Answer, PoemConfig, PoemRules } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";
import { TEXTS } from "./texts.ts";

export interface RhymeLine {
  before: string;
  after: string;
  letter: string;
  startsVerse: boolean;
  /** Texts of words. With neither, a word makes sense by sharing a category with the one before it. */
  fits: string[];
  best: string[];
}

export interface RhymeChainConfig extends PoemConfig {
  lines: RhymeLine[];
  bank: Word[];
  slant: boolean;
  showScheme: boolean;
}

/** The most that each can earn. */
export const POINTS = { rhyme: 40, sense: 30, taste: 30 };

type Ends = (Word | undefined)[];

/** An answer has each line's word, or "" where there is none yet. */
export function endsOf({ lines, bank }: RhymeChainConfig, answer: Answer): Ends {
  return lines.map((_, index) =>
    answer.indexOf(answer[index]!) === index ? bank.find(({ text }) => text === answer[index]) : undefined,
  );
}

function vowelOf(rhyme: string): string {
  return rhyme.slice(0, `${rhyme}-`.indexOf("-"));
}

export function chime({ slant }: RhymeChainConfig, a: Word | undefined, b: Word | undefined): number {
  if (!a?.rhyme || !b?.rhyme) return 0;
  if (a.rhyme === b.rhyme) return 1;
  return slant && vowelOf(a.rhyme) === vowelOf(b.rhyme) ? 0.5 : 0;
}

/** The nearest line above with the same letter, or -1. */
export function partnerOf({ lines }: RhymeChainConfig, index: number): number {
  return lines.slice(0, index).findLastIndex(({ letter }) => letter === lines[index]!.letter);
}

function senseOf(config: RhymeChainConfig, ends: Ends, index: number, word: Word | undefined): number {
  const { fits, best } = config.lines[index]!;
  if (!word) return 0;
  if (fits.length + best.length > 0)
    return best.includes(word.text) ? 1 : 0.8 * Number(fits.includes(word.text));
  const needsLink = index > 0 && partnerOf(config, index) < 0;
  return Number(!needsLink || word.categories.some((name) => ends[index - 1]?.categories.includes(name)));
}

export const rhymeChainRules: PoemRules<RhymeChainConfig> = onOwnScale({
  offered: ({ bank }) => bank,
  tidy: (config, answer) => endsOf(config, answer).map((word) => word?.text ?? ""),
  missing(config, answer) {
    const left = endsOf(config, answer).filter((word) => !word).length;
    return countOf(TEXTS.linesLeft, left);
  },
  poemOf(config, answer) {
    const ends = endsOf(config, answer);
    const lines = config.lines.flatMap(({ before, after, startsVerse }, index) => [
      ...(startsVerse ? [""] : []),
      before + (ends[index]?.text ?? "") + after,
    ]);
    return { lines, words: ends.filter((word) => word !== undefined) };
  },
  judge(config, answer, taste) {
    const ends = endsOf(config, answer);
    const chimes = ends.flatMap((word, index) => {
      const partner = partnerOf(config, index);
      return partner < 0 ? [] : chime(config, ends[partner], word);
    });
    const words = ends.filter((word) => word !== undefined);
    return [
      craft(TEXTS.rhyme, POINTS.rhyme, mean(chimes)),
      craft(TEXTS.sense, POINTS.sense, mean(ends.map((word, index) => senseOf(config, ends, index, word)))),
      ...tasteParts(config, words, taste, likingOf(config, taste, config.bank), POINTS.taste),
    ];
  },
  effort: ({ bank, lines }) => ({ wordsRead: bank.length, presses: lines.length }),
  attempt(config, taste, care, dice) {
    const liking = likingOf(config, taste, config.bank);
    const ends: Ends = [];
    for (const index of config.lines.keys()) {
      const open = config.bank.filter((word) => !ends.includes(word));
      const partner = partnerOf(config, index);
      const next = config.lines.findIndex((_, later) => later > index && partnerOf(config, later) === index);
      // The first of a pair is worth what its best partner would add.
      const partners = next < 0 ? [] : open.filter((other) => senseOf(config, [], next, other) > 0);
      const promise = (word: Word): number =>
        Math.max(
          0,
          ...partners.map((other) =>
            other === word ? 0 : chime(config, word, other) * senseOf(config, [], next, other),
          ),
        );
      const worthOf = (word: Word): number =>
        4 * chime(config, ends[partner], word) +
        3 * senseOf(config, ends, index, word) +
        2 * liking(word) +
        4 * promise(word);
      ends.push(preferring(open, worthOf, care, dice)[0]);
    }
    return ends.map((word) => word?.text ?? "");
  },
});
