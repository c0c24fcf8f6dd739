import { unpackVocabulary } from "#poetry/prose";
import { diceFor, judgePoem, luckOf, readerOf } from "#poetry/puzzles";
import type { Answer } from "#poetry/puzzles";
import { gradeFloor } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import type { Puzzle } from "#schemas";
import { applyEffects } from "../modifiers/effects.ts";
import type { Config } from "../modifiers/scope.ts";
import { sayIn } from "../strings.ts";
import { translated } from "../table-texts.ts";
import { POEM_TYPES } from "../types.ts";
import type { Challenges, Effect, PoemType, Round } from "../types.ts";
import type { Challenge } from "./challenges.ts";
import { SOURCES, draw, fileOf } from "./files.ts";
import { MAKERS, makePuzzle } from "./make.ts";
import type { PuzzleFile } from "./make.ts";
import { timeAllowed } from "./pace.ts";

/** How often a round is dealt again, when no answer to it is found. */
const DEALS = 24;
/** The care of each try at a deal. Less care is quicker, and is often enough. */
const TRIES = [0.6, 1, 0.9];

export interface Dealt {
  round: Round;
  file: PuzzleFile;
  /** With the round's effects. */
  puzzle: Puzzle;
  /** Undefined where all the judges grade it. */
  character?: string;
  /** The score that passes. */
  needed: number;
  /** The best answer that was found. The search stops at the first that passes. */
  solution?: { answer: Answer; score: number };
  /** What a quick player needs, where that is more than the time limit. */
  overtime?: number;
  isSolvable: boolean;
}

export function modify(
  data: Challenges,
  puzzle: Puzzle,
  effects: readonly Effect[],
  character: string | undefined,
  past: Word[][],
): Puzzle {
  const scope = {
    rules: MAKERS[puzzle.type as PoemType].rules,
    vocabulary: unpackVocabulary(data.vocabulary),
    past,
  };
  return { ...puzzle, config: applyEffects(puzzle.config as Config, effects, character, scope) };
}

/** Looks for an answer that the desk would take, and that earns `needed`. */
export function solve(puzzle: Puzzle, character: string | undefined, needed: number): Dealt["solution"] {
  const { rules } = MAKERS[puzzle.type as PoemType];
  const config = puzzle.config as Config;
  const reader = readerOf(config, character);
  const dice = diceFor(config.seed);
  let best: Dealt["solution"];
  for (const care of TRIES) {
    const answer = rules.attempt(config, reader, care, dice);
    if (rules.missing(config, answer) !== undefined) continue;
    const { score } = judgePoem(rules, config, answer, reader);
    if (score > (best?.score ?? -1)) best = { answer, score };
    if (score >= needed) break;
  }
  return best;
}

function dealOnce(data: Challenges, round: Round, seed: number, past: Word[][]): Dealt {
  const dice = diceFor(seed);
  // Typed answers are left out of the draw, because a round may have a short timer.
  const drawable = POEM_TYPES.slice(0, 5).filter(
    (type) => !SOURCES[type] || data.passages.some((one) => one.type === type),
  );
  const type = round.type === "random" ? draw(drawable, dice)! : round.type;
  const passage = draw(
    data.passages.filter((one) => one.type === type),
    dice,
  );
  const character = (round.reader ?? draw(data.tastes, dice)?.character) || undefined;
  const title = translated(data, round.name) || translated(data, passage?.title) || sayIn(data)(type);
  const { difficulty } = round;
  const prompt = translated(data, round.prompt);
  const file = fileOf(data, { type, title, prompt, difficulty, seed, text: passage?.text ?? "" });
  const made = makePuzzle(data, file).puzzle;
  const config = { ...(made.config as Config), twists: { isJudgedByAll: character === undefined } };
  const puzzle = modify(data, { ...made, config }, round.effects, character, past);
  const allowed = timeAllowed(puzzle);
  const overtime = allowed === (puzzle.config as Config).twists?.seconds ? undefined : allowed;
  const needed = gradeFloor(round.goal, (puzzle.config as Config).rules);
  const solution = solve(puzzle, character, needed);
  const isSolvable = (solution?.score ?? -1) >= needed && overtime === undefined;
  return { round, file, puzzle, character, needed, solution, overtime, isSolvable };
}

/** Deals a round until it has an answer that reaches its goal in time, or else gives the deal that came nearest. */
export function dealRound(data: Challenges, round: Round, key: string, past: Word[][] = []): Dealt {
  let nearest: Dealt | undefined;
  for (let deal = 0; deal < DEALS; deal++) {
    const dealt = dealOnce(data, round, Math.floor(luckOf(key, deal) * 1e9), past);
    if (dealt.isSolvable) return dealt;
    if (!nearest || (dealt.solution?.score ?? -1) > (nearest.solution?.score ?? -1)) nearest = dealt;
  }
  return nearest!;
}

/** Nobody is asked for more than is known to be possible, also where assists have made the puzzle `config`. */
export function scoreToPass({ round, puzzle, character, solution }: Dealt, config: Config): number {
  const goal = Math.min(gradeFloor(round.goal, config.rules), solution?.score ?? 0);
  return Math.min(goal, solve({ ...puzzle, config }, character, goal)?.score ?? 0);
}

export function dealAt(data: Challenges, { key, rounds }: Challenge, index: number, past?: Word[][]): Dealt {
  return dealRound(data, rounds[index]!, `${key} round ${index + 1}`, past);
}

export function dealAll(data: Challenges, challenge: Challenge): Dealt[] {
  return challenge.rounds.map((_, index) => dealAt(data, challenge, index));
}
