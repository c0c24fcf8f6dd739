import { findAlliteration, findCombos, findRhyme } from "./patterns.ts";
import { sumPoints, wordParts } from "./points.ts";
import type { PoolScale, ScorePart } from "./points.ts";
import { gradeOf } from "./rules.ts";
import type { Grade, Rules } from "./rules.ts";
import type { Combo, Taste, Word } from "./types.ts";

export interface Scoring {
  rules: Rules;
  combos: readonly Combo[];
  /** Without it the scale is absolute. */
  scale?: PoolScale;
}

export interface PoemScore {
  /** On the absolute scale and without combos. */
  raw: number;
  score: number;
  grade: Grade;
  /** They add up to `score`, before it is rounded and held between 0 and 100. */
  parts: ScorePart[];
}

/** Sums of fractions land a hair off their true value, which must not decide how a half is rounded. */
const HAIR = 1e-9;

export function toScore(points: number): number {
  return Math.max(0, Math.min(100, Math.round(points + HAIR)));
}

function partsFromWords(words: readonly Word[], taste: Taste, rules: Rules): ScorePart[] {
  const parts = new Map<string, ScorePart>();
  for (const [index, word] of words.entries()) {
    for (const { source, name, points } of wordParts(word, taste, words.length, rules)) {
      if (points === 0) continue;
      const key = `${source} ${name}`;
      const part = parts.get(key) ?? { source, name, words: [], points: 0 };
      parts.set(key, part);
      part.words.push(index);
      part.points += points;
    }
  }
  return [...parts.values()];
}

function partsFromSound(words: readonly Word[], rules: Rules): ScorePart[] {
  const matches = [
    ["alliteration", findAlliteration(words, rules.alliteration_words)],
    ["rhyme", findRhyme(words, rules.rhyme_words)],
  ] as const;
  return matches.flatMap(([source, match]) =>
    match ? [{ source, name: source, words: match, points: rules[source] }] : [],
  );
}

export function comboPoints({ points, everyone }: Combo, { character }: Taste): number {
  return Object.hasOwn(points, character) ? points[character]! : everyone;
}

export function partsFromCombos(words: readonly Word[], taste: Taste, combos: readonly Combo[]): ScorePart[] {
  return findCombos(words, combos).map(({ combo, words: match }) => ({
    source: "combo",
    name: combo.name,
    words: match,
    points: comboPoints(combo, taste),
  }));
}

/** Stretches the parts so that the pool's worst poem has 0 and its best 100. If all are alike, each has 50. */
function onScale(parts: ScorePart[], { best, worst }: PoolScale): ScorePart[] {
  const span = best.points - worst.points;
  const stretch = span < HAIR ? 1 : 100 / span;
  const floor = span < HAIR ? worst.points - 50 : worst.points * stretch;
  return [
    ...parts.map((part) => ({ ...part, points: part.points * stretch })),
    { source: "floor", name: "floor", words: [], points: -floor },
  ];
}

export function scorePoem(
  words: readonly Word[],
  taste: Taste,
  { rules, combos, scale }: Scoring,
): PoemScore {
  const fromWords = partsFromWords(words, taste, rules);
  const fromSound = partsFromSound(words, rules);
  const parts = [
    ...(scale ? onScale(fromWords, scale) : fromWords),
    ...fromSound,
    ...partsFromCombos(words, taste, combos),
  ];
  const score = toScore(sumPoints(parts));
  return {
    raw: toScore(sumPoints(fromWords) + sumPoints(fromSound)),
    score,
    grade: gradeOf(score, rules),
    parts,
  };
}
