import { additionsOf } from "#schemas";
import type { Op } from "#schemas";
import type { Story } from "#vm";

type SetOp = Op & { op: "set" };

/** Each outcome of a puzzle as the `@set` lines that would do the same, so that one piece of reasoning serves both. */
export function puzzleEffects(story: Story, op: Op & { op: "puzzle" }): SetOp[][] {
  const puzzle = story.puzzle(op.puzzle);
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
