import {
  composeLine,
  hasPhrase,
  knownWords,
  paletteFor,
  readLine,
  sense,
  unpackVocabulary,
} from "#poetry/prose";
import type { PackedVocabulary, Token } from "#poetry/prose";
import { DESK_TEXTS, countOf, craft, likingOf, tasteParts } from "#poetry/puzzles";
import type { Answer, Phrase, PoemConfig, PoemRules, Wording } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";
import { formParts, mannerPart, qualities } from "./analysis.ts";
import type { Demands } from "./analysis.ts";
import type { READINGS } from "./forms.ts";
import { TEXTS } from "./texts.ts";

export interface FreeformConfig extends PoemConfig, Demands {
  /** The fewest and the most. */
  lines: [number, number];
  words: [number, number];
  /** Folded. */
  include: string[];
  show: (typeof READINGS)[number][];
  vocabulary: PackedVocabulary;
}

/** In characters. */
export const LONGEST_POEM = 6000;

/** An answer is the lines as they were typed. Empty ones part verses, and give no tokens. */
export function tokensOf({ vocabulary }: FreeformConfig, answer: Answer): Token[][] {
  return answer.map((line) => readLine(line, unpackVocabulary(vocabulary).byText));
}

export function versesOf(config: FreeformConfig, answer: Answer): Token[][] {
  return tokensOf(config, answer).filter((line) => line.length > 0);
}

export function uses(tokens: Token[], wanted: string): boolean {
  const phrase = readLine(wanted, new Map())
    .map(({ text }) => text)
    .join(" ");
  return hasPhrase(tokens, phrase) || tokens.some(({ word }) => word?.text.toLowerCase() === wanted);
}

function outside(
  count: number,
  [fewest, most]: [number, number],
  write: Wording,
  cut: Wording,
): Phrase | undefined {
  return countOf(write, fewest - count) ?? countOf(cut, count - most);
}

/** The last word of each line, where the poem has to rhyme. */
function chooseEnds(palette: Word[], scheme: string): (Word | undefined)[] {
  const groups = new Map<string, Word[]>();
  return Array.from(scheme, (letter) => {
    if (!groups.has(letter)) {
      const needed = Math.min(scheme.split(letter).length - 1, 3);
      const alike = ({ rhyme }: Word): Word[] =>
        palette.filter((word) => rhyme && word.rhyme === rhyme && (word.syllables ?? 1) < 4);
      const lead = palette.find((word) => alike(word).length >= needed);
      groups.set(letter, lead ? alike(lead) : []);
      for (const word of groups.get(letter)!) palette.splice(palette.indexOf(word), 1);
    }
    const group = groups.get(letter)!;
    if (group.length > 0) group.push(group.shift()!);
    return group.at(-1);
  });
}

export const freeformRules: PoemRules<FreeformConfig> = {
  offered: ({ vocabulary }) => unpackVocabulary(vocabulary).words,
  tidy: (_, answer) => answer.join("\n").slice(0, LONGEST_POEM).split("\n"),
  missing(config, answer) {
    const lines = versesOf(config, answer);
    const unused = config.include.find((word) => !uses(lines.flat(), word));
    return (
      outside(lines.length, config.lines, TEXTS.writeLines, TEXTS.cutLines) ??
      outside(lines.flat().length, config.words, DESK_TEXTS.writeWords, DESK_TEXTS.cutWords) ??
      (unused ? { wording: DESK_TEXTS.use, values: { word: unused } } : undefined)
    );
  },
  poemOf: (config, answer) => ({
    lines: answer.join("\n").trim().split("\n"),
    words: knownWords(versesOf(config, answer).flat()),
  }),
  judge(config, answer, taste) {
    const lines = versesOf(config, answer);
    const tokens = lines.flat();
    const liking = likingOf(config, taste, unpackVocabulary(config.vocabulary).words);
    const earned = [
      ...qualities(lines).map((quality) => craft(...quality)),
      mannerPart(lines, taste),
      ...tasteParts(config, knownWords(tokens), taste, liking, 45),
    ];
    const readable = sense(tokens);
    return [
      ...earned.map((part) => ({ ...part, points: part.points * readable })),
      ...formParts(lines, config),
    ];
  },
  effort: (_, answer) => ({ keys: answer.join("\n").length }),
  attempt(config, taste, care, dice) {
    const { words } = unpackVocabulary(config.vocabulary);
    const { form, include, mustRhyme } = config;
    const palette = paletteFor(words, likingOf(config, taste, words), care, dice);
    const count = Math.min(config.lines[1], config.words[1], Math.max(config.lines[0], 4));
    const total = Math.min(config.words[1], Math.max(config.words[0], count * 7));
    const couplets = Array.from({ length: count }, (_, index) =>
      String.fromCharCode(65 + (Math.min(index, count - 2) >> 1)),
    ).join("");
    const keepsForm = dice(100) < care * 140;
    const ends = keepsForm ? chooseEnds(palette, form.scheme ?? (mustRhyme ? couplets : "")) : [];
    const lines = Array.from({ length: count }, (_, index) => {
      const given = include.filter((_word, at) => at % count === index);
      const syllables = keepsForm ? form.syllables?.[index] : undefined;
      const length = (syllables ?? Math.floor((total + index) / count)) - given.length;
      return [
        ...given,
        composeLine(palette, { length, unit: syllables ? "syllables" : "words", last: ends[index] }, care),
      ].join(" ");
    });
    for (const [first, again] of keepsForm ? (form.refrains ?? []) : []) lines[again] = lines[first]!;
    return lines;
  },
};
