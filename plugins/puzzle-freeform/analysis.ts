import {
  fluency,
  imagery,
  knownWords,
  meterFit,
  musicality,
  resonance,
  rhymes,
  schemeOf,
  surprise,
  syllablesOf,
  unity,
  variety,
} from "#poetry/prose";
import type { Token } from "#poetry/prose";
import { between0And1, craft, mean } from "#poetry/puzzles";
import type { FormTaste, ScorePart, Taste } from "#poetry/scoring";
import type { Form } from "./forms.ts";
import { TEXTS } from "./texts.ts";

export interface Demands {
  form: Form;
  mustRhyme: boolean;
  /** Such as "01". */
  foot?: string;
}

/** Each is a name, its points and its share of them. */
export function qualities(lines: Token[][]): [string, number, number][] {
  const tokens = lines.flat();
  const words = knownWords(tokens);
  return [
    [TEXTS.fluency, 12, fluency(tokens)],
    [TEXTS.imagery, 10, imagery(tokens)],
    [TEXTS.variety, 6, variety(tokens)],
    [TEXTS.range, 6, resonance(words)],
    [TEXTS.unity, 6, unity(words)],
    [TEXTS.surprise, 5, surprise(words)],
    [TEXTS.music, 5, musicality(tokens)],
  ];
}

function rhymedShare(lines: Token[][]): number {
  return mean(schemeOf(lines).map((letter) => Number(letter !== "")));
}

function schemeShare(lines: Token[][], scheme: string): number {
  const kept = lines.map((line, index) =>
    Number(lines.some((other, at) => scheme[at] === scheme[index] && rhymes(other.at(-1), line.at(-1)))),
  );
  return mean(kept);
}

/** A form can only cost points: keeping it is what was asked. */
export function formParts(lines: Token[][], { form, mustRhyme, foot }: Demands): ScorePart[] {
  const { syllables, scheme, refrains } = form;
  const textOf = (index: number): string | undefined => lines[index]?.map(({ text }) => text).join(" ");
  const anyRhyme = mustRhyme ? rhymedShare(lines) : undefined;
  const shares = Object.entries({
    [TEXTS.syllables]:
      syllables &&
      mean(lines.map((line, at) => between0And1(1 - Math.abs(syllablesOf(line) - (syllables[at] ?? 0)) / 3))),
    [TEXTS.rhyme]: scheme ? schemeShare(lines, scheme) : anyRhyme,
    [TEXTS.meter]:
      foot === undefined ? undefined : (mean(lines.map((line) => meterFit(line, foot))) - 0.5) / 0.4,
    [TEXTS.refrains]:
      refrains && mean(refrains.map(([first, again]) => Number(textOf(first) === textOf(again)))),
  }).flatMap(([name, share]) => (share === undefined ? [] : { name, share }));
  return shares.map(({ name, share }) => craft(name, -40 / shares.length, 1 - share));
}

/** How well the poem's shape suits a character. */
export function mannerPart(lines: Token[][], { form }: Taste): ScorePart {
  const tokens = lines.flat();
  const rhymed = rhymedShare(lines);
  const long = between0And1((tokens.length - 15) / 45);
  const has: Record<FormTaste, number> = {
    rhyme: rhymed,
    freeVerse: 1 - rhymed,
    brevity: 1 - long,
    length: long,
    simplicity: between0And1(2.2 - syllablesOf(tokens) / (tokens.length || 1)),
    restraint:
      1 - between0And1(mean(tokens.map(({ pos }) => Number(pos === "adjective" || pos === "adverb"))) / 0.4),
  };
  const wants = Object.entries(form) as [FormTaste, number][];
  const total = wants.reduce((sum, [, weight]) => sum + weight, 0);
  return craft(
    TEXTS.manner,
    15,
    total === 0 ? 0.7 : wants.reduce((sum, [name, weight]) => sum + weight * has[name], 0) / total,
  );
}
