import { mean, playPoem, readerOf } from "#poetry/puzzles";
import type { Grade, PuzzlePlayer } from "#schemas";
import type { Dealt } from "./generate/deal.ts";
import { MAKERS } from "./generate/make.ts";
import type { PuzzleFile } from "./generate/make.ts";
import type { Config } from "./modifiers/scope.ts";
import type { Effect } from "./types.ts";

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
  solution?: { score: number; lines: string[] };
  /** The words to choose among, after the effects. Empty where the player types. */
  offered: string[];
}

const MOST_LISTED = 300;
const SEEDS = [1, 2, 3, 4];

function describeEffect({ verb, amount, isPercent, names }: Effect): string {
  return [verb, ...(amount === 0 ? [] : [`${amount}${isPercent ? "%" : ""}`]), ...names].join(" ");
}

export function previewOf({ round, file, puzzle, character, needed, solution, isSolvable }: Dealt): Preview {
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
    solution: solution && { score: solution.score, lines: rules.poemOf(config, solution.answer).lines },
    offered: offered.length > MOST_LISTED ? [] : offered.map(({ text }) => text),
  };
}

/** What a simulated player scores, on average over a few goes. */
export function scoreOf({ file, puzzle, character }: Dealt, player: PuzzlePlayer): number {
  const go = (seed: number): number =>
    playPoem(MAKERS[file.type].rules, puzzle.config as Config, { character, player, seed })?.score ?? 0;
  return mean(SEEDS.map(go));
}
