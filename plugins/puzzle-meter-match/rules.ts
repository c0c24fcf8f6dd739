import { countOf, craft, likingOf, mean, onOwnScale, preferring, tasteParts } from "#poetry/puzzles";
import type { Answer, PoemConfig, PoemRules } from "#poetry/puzzles";
import { takesAnyStress } from "#poetry/scoring";
import type { ScorePart, Word } from "#poetry/scoring";
import { TEXTS } from "./texts.ts";

export interface MeterLine {
  /** The given words on either side of the gap. */
  before: string;
  after: string;
  /** The beats of the whole line, and where the gap starts and ends in them. */
  pattern: string;
  from: number;
  to: number;
}

export interface MeterMatchConfig extends PoemConfig {
  /** As the player is told it. Empty if they have to find it by ear. */
  meterName: string;
  lines: MeterLine[];
  /** Each has `stress`. */
  bank: Word[];
  nearMiss: boolean;
  stressMarks: "all" | "long_words" | "none";
}

/** An answer has an entry for each line: its words, with this between them. */
const SEPARATOR = "\t";
/** How many words a player tries before giving up. */
const PATIENCE = 3000;
export const TASTE_POINTS = 35;

export function toAnswer(fills: Word[][]): Answer {
  return fills.map((words) => words.map(({ text }) => text).join(SEPARATOR));
}

export function lengthOf(words: readonly Word[]): number {
  return words.reduce((sum, { stress = "" }) => sum + stress.length, 0);
}

/** The words in each gap. One that is used twice, or has no room, is left out. */
export function fillsOf({ lines, bank }: MeterMatchConfig, answer: Answer): Word[][] {
  const unused = new Map(bank.map((word) => [word.text, word]));
  return lines.map(({ from, to }, index) => {
    const fill: Word[] = [];
    for (const text of answer[index]?.split(SEPARATOR) ?? []) {
      const word = unused.get(text);
      if (word && lengthOf([...fill, word]) <= to - from && unused.delete(text)) fill.push(word);
    }
    return fill;
  });
}

/** For each syllable of a word at a place in a pattern: 1 on the beat, 0 off it. */
export function fitAt(word: Word, pattern: string, at: number, nearMiss: boolean): number[] {
  const { stress = "" } = word;
  const miss = nearMiss && stress.length === 1 ? 0.5 : 0;
  return Array.from(stress, (beat, index) =>
    takesAnyStress(word) || beat === pattern[at + index] ? 1 : miss,
  );
}

export function fitOf({ pattern, from }: MeterLine, fill: Word[], nearMiss: boolean): number[] {
  return fill.flatMap((word, index) => fitAt(word, pattern, from + lengthOf(fill.slice(0, index)), nearMiss));
}

/** `fit` is the share of syllables on their beat. Chance alone puts half of them there. */
export function meterPart(fit: number): ScorePart {
  return craft(TEXTS.meter, 65, (fit - 0.4) / 0.6);
}

export const meterMatchRules: PoemRules<MeterMatchConfig> = onOwnScale({
  offered: ({ bank }) => bank,
  tidy: (config, answer) => toAnswer(fillsOf(config, answer)),
  missing(config, answer) {
    const left =
      config.lines.reduce((sum, { from, to }) => sum + to - from, 0) -
      lengthOf(fillsOf(config, answer).flat());
    return countOf(TEXTS.beatsLeft, left);
  },
  poemOf(config, answer) {
    const fills = fillsOf(config, answer);
    const lines = config.lines.map(
      ({ before, after }, index) => before + fills[index]!.map(({ text }) => text).join(" ") + after,
    );
    return { lines, words: fills.flat() };
  },
  judge(config, answer, taste) {
    const fills = fillsOf(config, answer);
    const fit = mean(config.lines.flatMap((line, index) => fitOf(line, fills[index]!, config.nearMiss)));
    const words = fills.flat();
    return [
      meterPart(fit),
      ...tasteParts(config, words, taste, likingOf(config, taste, config.bank), TASTE_POINTS),
    ];
  },
  effort: (config, answer) => ({
    wordsRead: config.bank.length,
    presses: fillsOf(config, answer).flat().length,
  }),
  attempt(config, taste, care, dice) {
    const { lines, bank, nearMiss } = config;
    const liking = likingOf(config, taste, bank);
    const fills = lines.map((): Word[] => []);
    const used = new Set<Word>();
    let tries = 0;
    const fillFrom = (index: number, offset: number): boolean => {
      const line = lines[index];
      if (!line) return true;
      const at = line.from + offset;
      if (at === line.to) return fillFrom(index + 1, 0);
      const fitOfWord = (word: Word): number => mean(fitAt(word, line.pattern, at, nearMiss));
      const open = bank.filter((word) => !used.has(word) && at + lengthOf([word]) <= line.to);
      for (const word of preferring(
        open,
        (one) => 2 * fitOfWord(one) + liking(one),
        care * Math.abs(care),
        dice,
      )) {
        if (isStrict && fitOfWord(word) < 1) continue;
        if (++tries > PATIENCE) return false;
        used.add(word);
        fills[index]!.push(word);
        if (fillFrom(index, offset + lengthOf([word]))) return true;
        used.delete(fills[index]!.pop()!);
      }
      return false;
    };
    // The most careful player takes a wrong beat only when there is no way without one.
    let isStrict = care > 0.8;
    if (!fillFrom(0, 0) && isStrict) {
      [isStrict, tries] = [false, 0];
      fillFrom(0, 0);
    }
    return toAnswer(fills);
  },
});
