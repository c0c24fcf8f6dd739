import { foldName } from "#schemas";
import type { PuzzleResult } from "#schemas";
import { gradeOf, sumPoints, toScore } from "../scoring/index.ts";
import type { Taste } from "../scoring/index.ts";
import type { Answer, PoemConfig, PoemRules } from "./types.ts";

const rooms = new WeakMap<Taste[], Taste>();

function meanOf(records: Partial<Record<string, number>>[]): Record<string, number> {
  const means: Record<string, number> = {};
  for (const record of records)
    for (const [key, value = 0] of Object.entries(record))
      means[key] = (means[key] ?? 0) + value / records.length;
  return means;
}

/** Whose taste gives the grade. A poem for nobody in particular is graded by the judges' average taste. */
export function readerOf({ judges }: PoemConfig, character: string | undefined): Taste {
  const own = judges.find((judge) => judge.character === foldName(character ?? ""));
  if (own) return own;
  const room = rooms.get(judges) ?? {
    character: "",
    weights: meanOf(judges.map(({ weights }) => weights)),
    loves: [],
    hates: [],
    form: meanOf(judges.map(({ form }) => form)),
  };
  rooms.set(judges, room);
  return room;
}

export function configFor<Config extends PoemConfig>(
  rules: PoemRules<Config>,
  config: Config,
  character: string | undefined,
): Config {
  return rules.forReader?.(config, foldName(character ?? "")) ?? config;
}

export function judgePoem<Config extends PoemConfig>(
  rules: PoemRules<Config>,
  config: Config,
  answer: Answer,
  taste: Taste,
): PuzzleResult {
  const { lines, words } = rules.poemOf(config, answer);
  const parts = rules.judge(config, answer, taste);
  const score = toScore(sumPoints(parts));
  return {
    score,
    grade: gradeOf(score, config.rules),
    parts,
    lines,
    words: words.map(({ text }) => text),
    combos: parts.filter(({ source }) => source === "combo").map(({ name }) => name),
  };
}
