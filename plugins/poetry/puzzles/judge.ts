import { foldName } from "#schemas";
import type { PuzzleResult } from "#schemas";
import { remember } from "../remember.ts";
import { gradeOf, sumPoints, toScore } from "../scoring/index.ts";
import type { ScorePart, Taste } from "../scoring/index.ts";
import { mean } from "./parts.ts";
import type { Answer, PoemConfig, PoemRules } from "./types.ts";

function meanOf(records: Partial<Record<string, number>>[]): Record<string, number> {
  const means: Record<string, number> = {};
  for (const record of records)
    for (const [key, value = 0] of Object.entries(record))
      means[key] = (means[key] ?? 0) + value / records.length;
  return means;
}

const roomOf = remember((judges: Taste[]): Taste => ({
  character: "",
  weights: meanOf(judges.map(({ weights }) => weights)),
  loves: [],
  hates: [],
  form: meanOf(judges.map(({ form }) => form)),
}));
const panelOf = remember((judges: Taste[]): Taste => ({ ...roomOf(judges), panel: judges }));

/** Whose taste gives the grade. A poem for nobody in particular is graded by the judges' average taste. */
export function readerOf({ judges, twists }: PoemConfig, character: string | undefined): Taste {
  const own = judges.find((judge) => judge.character === foldName(character ?? ""));
  return own ?? (twists?.isJudgedByAll && judges.length > 0 ? panelOf(judges) : roomOf(judges));
}

export function configFor<Config extends PoemConfig>(
  rules: PoemRules<Config>,
  config: Config,
  character: string | undefined,
): Config {
  return rules.forReader?.(config, foldName(character ?? "")) ?? config;
}

function meanParts(readings: ScorePart[][]): ScorePart[] {
  const parts = new Map<string, ScorePart>();
  for (const part of readings.flat()) {
    const key = `${part.source} ${part.name}`;
    parts.set(key, { ...part, points: (parts.get(key)?.points ?? 0) + part.points / readings.length });
  }
  return [...parts.values()];
}

export function judgePoem<Config extends PoemConfig>(
  rules: PoemRules<Config>,
  config: Config,
  answer: Answer,
  taste: Taste,
): PuzzleResult {
  const { lines, words } = rules.poemOf(config, answer);
  const readings = (taste.panel ?? [taste]).map((judge) => rules.judge(config, answer, judge));
  const parts = readings.length === 1 ? readings[0]! : meanParts(readings);
  const score = toScore(mean(readings.map((own) => toScore(sumPoints(own)))));
  return {
    score,
    grade: gradeOf(score, config.rules),
    parts,
    lines,
    words: words.map(({ text }) => text),
    combos: parts.filter(({ source }) => source === "combo").map(({ name }) => name),
  };
}
