import { additionsOf } from "#schemas";
import type { Expr, Op, Puzzle, Text, Timing } from "#schemas";
import { fitValue } from "#vm";
import { ANSWER_COLUMNS } from "../limits.ts";
import { BAR_PANEL } from "../screen/layout.ts";
import type { Rect } from "../screen/layout.ts";
import { barFills, timingOf, zoneEnds } from "../screen/timing.ts";
import { writeAssignment } from "./assignment.ts";
import type { Context } from "./context.ts";
import { constant } from "./declared.ts";
import { CLOCK_RATE, SHARED, STATE } from "./format.ts";
import { writeMenu } from "./lists.ts";
import { lengthOf } from "./memory-map.ts";
import { far, word } from "./script.ts";
import { writeText } from "./values.ts";

/** Any faster, and a frame's step would overflow the marker's 16 bits. */
const FASTEST_STEP = 2000;

/** Fills the box with a text that has no speaker. */
export function writePrompt(context: Context, text: Text): void {
  context.script.op("store_far", word(STATE.speaker), far(undefined));
  writeText(context, text);
  context.script.op("prompt");
}

export function writeAsk(context: Context, op: Op & { op: "ask" }): void {
  const { script, declared, memory } = context;
  const variable = declared.variable(op.variable);
  script.op("checkpoint");
  writePrompt(context, op.text);
  if (variable?.type === "text") {
    context.uses.typing = true;
    script.op("ask", word(memory.variables.get(variable)!), Math.min(lengthOf(variable), ANSWER_COLUMNS));
  } else if (variable?.type === "one_of") {
    const items = variable.values.map((value) => ({
      text: value,
      action: () => writeAssignment(context, variable.name, constant(value)),
    }));
    writeMenu(context, "choose", items);
  }
}

function writeOutcome(context: Context, puzzle: Puzzle, index: number, character: string | undefined): void {
  const outcome = puzzle.outcomes[index];
  if (!outcome) return;
  for (const { variable: name, value } of outcome.sets) {
    const variable = context.declared.variable(name);
    if (variable) writeAssignment(context, name, constant(fitValue(variable, value)));
  }
  for (const { variable: name, amount } of additionsOf(puzzle, outcome, character)) {
    const sum: Expr = {
      kind: "binary",
      operator: "+",
      left: { kind: "variable", name },
      right: constant(amount),
    };
    writeAssignment(context, name, sum);
  }
}

function rectangle({ x, y, width, height }: Rect): number[] {
  return [y, x / 2, height, width / 2];
}

function writeTiming({ script }: Context, timing: Timing, finish: (outcome: number) => void): void {
  script.op("present");
  script.op("rows");
  script.op("panel", rectangle(BAR_PANEL));
  for (const fill of barFills(timing)) script.op("fill", rectangle(fill), fill.slot);
  const step = Math.round((100 * 256 * 1000) / (timing.sweepMs * CLOCK_RATE));
  script.op("sweep", word(Math.min(FASTEST_STEP, Math.max(1, step))));
  script.op("store_byte", word(SHARED.scratch));
  for (const zone of timing.zones) {
    const { first, last } = zoneEnds(zone);
    const outside = script.newLabel();
    for (const [test, end] of [
      ["less", first],
      ["greater", last],
    ] as const) {
      script.op("load_byte", word(SHARED.scratch));
      script.against(test, end);
      script.op("jump_if", far(outside));
    }
    finish(zone.outcome);
    script.op("return");
    script.mark(outside);
  }
  finish(timing.miss);
}

/** A puzzle with no view of its own is a choice among its outcomes. */
export function writePuzzle(context: Context, { puzzle: id, character }: Op & { op: "puzzle" }): void {
  const puzzle = context.program.puzzles.find((each) => each.id === id);
  if (!puzzle || puzzle.outcomes.length === 0) return;
  const { script } = context;
  const finish = (outcome: number): void => writeOutcome(context, puzzle, outcome, character);
  const routine = script.routine(`puzzle ${id} for ${character ?? ""}`, () => {
    writePrompt(context, puzzle.title);
    const timing = timingOf(puzzle);
    if (timing) return writeTiming(context, timing, finish);
    const items = puzzle.outcomes.map(({ label }, index) => ({ text: label, action: () => finish(index) }));
    writeMenu(context, "choose", items);
  });
  script.op("checkpoint");
  script.op("gosub", far(routine));
}
