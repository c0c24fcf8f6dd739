import type { PuzzleResult } from "#schemas";
import { judgePoem, diceFor, mean, rankBy } from "../puzzles/index.ts";
import { tasteCell } from "./gaps.ts";
import { partLabel } from "./part-label.ts";
import type { Reason } from "./reasons.ts";
import type { Trial } from "./trial.ts";

export interface Judge {
  name: string;
  trial: Trial;
}

/** A gap in the average score that a player would notice. */
const NOTICEABLE = 5;

const casualScore = ({ trial }: Judge): number | undefined => trial.standing().tallies.casual.score;

/** How hard a character is to please, next to the puzzle's other judges. */
export function verdictOn(judge: Judge, others: readonly Judge[]): string {
  const { score, grade } = judge.trial.standing().tallies.casual;
  if (score === undefined) return `No casual player finished a poem for ${judge.name}.`;
  const own = `A casual poem for ${judge.name} averages ${score}, grade ${grade}.`;
  const scores = others.flatMap((other) => casualScore(other) ?? []);
  if (scores.length === 0) return own;
  const usual = Math.round(mean(scores));
  let standing = "no harder to please than average";
  if (score >= usual + NOTICEABLE) standing = "easier to please than average";
  if (score <= usual - NOTICEABLE)
    standing = score < Math.min(...scores) ? "the hardest to please" : "harder to please than average";
  return `${judge.name} is ${standing} here. ${own} The others average ${usual}.`;
}

/** The character whose favourite poem this one likes least, if it gets less than a C. */
export function clashOf({ name, trial }: Judge, others: readonly Judge[]): Reason | undefined {
  const { rules, config, taste } = trial.sitting;
  const heard = others.flatMap((other) => {
    const answer = rules.attempt(config, other.trial.sitting.taste, 1, diceFor(1));
    if (rules.missing(config, answer) !== undefined) return [];
    return { other, result: judgePoem(rules, config, answer, taste) };
  });
  const [worst] = rankBy(heard, ({ result }) => -result.score);
  if (!worst || worst.result.score >= config.rules.grade_C) return undefined;
  const { other, result } = worst;
  return {
    cause: `A poem written to please ${other.name} gets ${result.score} from ${name}, grade ${result.grade}.`,
    remedy: "Keep this if players should have to choose between them. If not, give the two a love in common.",
    cell: tasteCell(taste.character, "loves"),
  };
}

export interface Loss {
  label: string;
  points: number;
}

/** Where the average of these poems falls short of the best one, the largest loss first. */
export function lossesOf(poems: readonly PuzzleResult[], best: PuzzleResult): Loss[] {
  const losses = new Map<string, number>();
  const add = ({ parts }: PuzzleResult, share: number): void => {
    for (const part of parts)
      losses.set(partLabel(part), (losses.get(partLabel(part)) ?? 0) + part.points * share);
  };
  add(best, 1);
  for (const poem of poems) add(poem, -1 / poems.length);
  const ranked = rankBy([...losses], ([, points]) => points);
  return ranked.flatMap(([label, points]) => (poems.length > 0 && points >= 1 ? { label, points } : []));
}
