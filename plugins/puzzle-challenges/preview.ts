import { mean, playPoem, readerOf } from "#poetry/puzzles";
import type { Grade, PuzzlePlayer } from "#schemas";
import { dailyOf, waysPast } from "./generate/challenges.ts";
import { dealAll } from "./generate/deal.ts";
import type { Dealt } from "./generate/deal.ts";
import { MAKERS } from "./generate/make.ts";
import type { PuzzleFile } from "./generate/make.ts";
import type { Config } from "./modifiers/scope.ts";
import type { Challenges, Effect } from "./types.ts";

/** A dealt round, as the command prints it and the editor shows it. */
export interface Preview {
  type: string;
  difficulty: number;
  /** What a puzzle file would hold. The effects apply on top of it. */
  config: PuzzleFile;
  for?: string;
  effects: string[];
  goal: Grade;
  needed: number;
  solvable: boolean;
  /** The seconds that a quick player needs, where the time limit is shorter. */
  overtime?: number;
  solution?: { score: number; lines: string[] };
  /** The words to choose among, after the effects. Empty where the player types. */
  offered: string[];
}

const MOST_LISTED = 300;
const SEEDS = [1, 2, 3, 4];

function describeEffect({ verb, amount, isPercent, names }: Effect): string {
  return [verb, ...(amount === 0 ? [] : [`${amount}${isPercent ? "%" : ""}`]), ...names].join(" ");
}

function previewOf({
  round,
  file,
  puzzle,
  character,
  needed,
  solution,
  overtime,
  isSolvable,
}: Dealt): Preview {
  const { rules } = MAKERS[file.type];
  const config = puzzle.config as Config;
  const offered = rules.offered?.(config) ?? [];
  return {
    type: file.type,
    difficulty: file.difficulty,
    config: file,
    for: readerOf(config, character).character || undefined,
    effects: round.effects.map(describeEffect),
    goal: round.goal,
    needed,
    solvable: isSolvable,
    overtime,
    solution: solution && { score: solution.score, lines: rules.poemOf(config, solution.answer).lines },
    offered: offered.length > MOST_LISTED ? [] : offered.map(({ text }) => text),
  };
}

/** One way through a challenge. */
export interface WayPreview {
  /** What opens it, unless it is the usual way. */
  when?: string;
  puzzles: Preview[];
}

/** For a date, or for a floor. The usual way is first. */
export function previewWays(data: Challenges, which: string | number): WayPreview[] {
  const ways = typeof which === "string" ? [dailyOf(data, which)] : waysPast(data, which);
  return ways.map((way) => ({ when: way.path?.condition, puzzles: dealAll(data, way).map(previewOf) }));
}

/** Why a round is not solvable. */
export function flawIn({ solvable, overtime }: Preview): string | undefined {
  if (overtime !== undefined)
    return `A quick player needs ${overtime} seconds, which is over its time limit.`;
  return solvable ? undefined : "No answer that reaches the goal was found.";
}

/** What a simulated player scores, on average over a few goes. */
export function scoreOf({ file, puzzle, character }: Dealt, player: PuzzlePlayer): number {
  const go = (seed: number): number =>
    playPoem(MAKERS[file.type].rules, puzzle.config as Config, { character, player, seed })?.score ?? 0;
  return mean(SEEDS.map(go));
}
