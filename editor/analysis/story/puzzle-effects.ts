import { additionsOf } from "#schemas";
import type { Op, Puzzle } from "#schemas";
import type { Story } from "#vm";

type SetOp = Op & { op: "set" };

const effects = new WeakMap<Op, { puzzle: Puzzle | undefined; sets: SetOp[][] }>();

/** Each outcome of a puzzle as the `@set` lines that would do the same, so that one piece of reasoning serves both. */
export function puzzleEffects(story: Story, op: Op & { op: "puzzle" }): SetOp[][] {
  const puzzle = story.puzzle(op.puzzle);
  let known = effects.get(op);
  if (!known || known.puzzle !== puzzle) effects.set(op, (known = { puzzle, sets: effectsOf(puzzle, op) }));
  return known.sets;
}

function effectsOf(puzzle: Puzzle | undefined, op: Op & { op: "puzzle" }): SetOp[][] {
  const { at } = op;
  return (puzzle?.outcomes ?? []).map((outcome) => [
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
