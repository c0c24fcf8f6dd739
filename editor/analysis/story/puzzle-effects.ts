import { additionsOf, rulesOf, scaleGains } from "#schemas";
import type { Op, Program, PuzzleOutcome } from "#schemas";
import type { Story } from "#vm";
import type { Model } from "./model.ts";

type SetOp = Op & { op: "set" };
type PuzzleOp = Op & { op: "puzzle" };

const effects = new WeakMap<Story, Map<Op, SetOp[][]>>();

/** An outcome under each modifier that may scale its gains, and under none, from the least. */
export function variantsOf(program: Program, puzzle: string, outcome: PuzzleOutcome): PuzzleOutcome[] {
  const factors = outcome.gains?.length ? rulesOf(program, puzzle).map(({ gains = 1 }) => gains) : [];
  return [...new Set([1, ...factors])]
    .sort((a, b) => a - b)
    .map((factor) => ({
      ...outcome,
      gains: scaleGains(outcome.gains, factor),
    }));
}

/** Each outcome of a puzzle as the `@set` lines that would do the same, so that one piece of reasoning serves both. */
export function puzzleEffects(story: Story, op: PuzzleOp): SetOp[][] {
  const known = effects.get(story) ?? new Map<Op, SetOp[][]>();
  effects.set(story, known);
  if (!known.has(op)) known.set(op, effectsOf(story, op));
  return known.get(op)!;
}

export function isSetByPuzzle({ story }: Model, name: string): boolean {
  return story.program.puzzles.some(({ outcomes }) =>
    outcomes.some(
      ({ sets, gains = [] }) =>
        sets.some(({ variable }) => variable === name) || gains.some(({ stat }) => name.endsWith(`.${stat}`)),
    ),
  );
}

function effectsOf(story: Story, op: PuzzleOp): SetOp[][] {
  const puzzle = story.puzzle(op.puzzle);
  // The least and the greatest gains span those between them.
  const outcomes = (puzzle?.outcomes ?? []).flatMap((outcome) =>
    variantsOf(story.program, op.puzzle, outcome).filter(
      (_, index, all) => index === 0 || index === all.length - 1,
    ),
  );
  const { at } = op;
  return outcomes.map((outcome) => [
    ...outcome.sets.map(({ variable, value }): SetOp => ({
      op: "set",
      at,
      variable,
      value: { kind: "value", value },
    })),
    ...additionsOf(puzzle!, outcome, op.character).map(({ variable, amount }): SetOp => ({
      op: "set",
      at,
      variable,
      value: {
        kind: "binary",
        operator: amount > 0 ? "+" : "-",
        left: { kind: "variable", name: variable },
        right: { kind: "value", value: Math.abs(amount) },
      },
    })),
  ]);
}
