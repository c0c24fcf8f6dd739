import { foldName } from "#schemas";
import type { Complaint, Op, Pool, Program } from "#schemas";
import { WORKING_RANGE, boundsOf } from "../code/ranges.ts";
import { leftOut, outOfRange, overBudget } from "../diagnostics.ts";
import { LIST_LENGTH, OPTION_COLUMNS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { scoreFileOf } from "../rom/music.ts";
import { timingOf } from "../screen/timing.ts";
import { constant } from "../code/declared.ts";
import { checkAssignment, checkFormula } from "./formula.ts";
import { checkBox, checkRow } from "./text.ts";

function checkPool({ id, members }: Pool, profile: Profile): Complaint[] {
  if (members.length > LIST_LENGTH)
    return [
      overBudget(`The pool "${id}" has ${members.length} nodes, and the MSX2 picks among ${LIST_LENGTH}.`),
    ];
  const total = members.reduce(
    (sum, { weight }) => sum + Math.max(0, boundsOf(weight, profile.declared).max),
    0,
  );
  if (total > WORKING_RANGE.max)
    return [
      outOfRange(`The weights of "${id}" can add up to more than ${WORKING_RANGE.max.toLocaleString("en")}.`),
    ];
  return members.flatMap(({ weight }) => checkFormula(weight, profile)).slice(0, 1);
}

function checkPuzzle(id: string, program: Program, profile: Profile): Complaint[] {
  const puzzle = program.puzzles.find((each) => foldName(each.id) === foldName(id));
  if (!puzzle) return [];
  const { title, outcomes } = puzzle;
  if (outcomes.length > LIST_LENGTH)
    return [overBudget(`This puzzle has ${outcomes.length} outcomes, and the MSX2 offers ${LIST_LENGTH}.`)];
  const shown = timingOf(puzzle) ? [] : outcomes;
  const amounts = outcomes.flatMap(({ gains = [] }) =>
    gains.flatMap(({ reader, others }) => [reader, others]),
  );
  return [
    ...amounts.flatMap((amount) => checkFormula(constant(amount), profile)).slice(0, 1),
    ...checkBox(title, profile),
    ...shown.flatMap(({ label }) => checkRow(`The outcome "${label}"`, label, OPTION_COLUMNS, profile)),
    ...outcomes.flatMap(({ sets }) =>
      sets.flatMap(({ variable, value }) => checkAssignment(variable, constant(value), profile)),
    ),
  ];
}

/** Whether an op depends on something outside its node. */
export function isLink(op: Op): boolean {
  if (op.op === "direct") return op.name === "music" || op.name === "sound";
  return op.op === "call" || op.op === "draw" || op.op === "offer" || op.op === "puzzle";
}

/** Checks the pool, the puzzle or the sound that an op uses. */
export function checkLink(op: Op, program: Program, profile: Profile): Complaint[] {
  if (op.op === "puzzle") return checkPuzzle(op.puzzle, program, profile);
  if (op.op === "direct") {
    const path = program.assets[String(op.args.asset)];
    if (!path || scoreFileOf(program, String(op.args.asset))) return [];
    return [leftOut(`The MSX2 cannot play ${path}. A .psg file of the same name would play in its place.`)];
  }
  const pool = "pool" in op ? program.pools.find(({ id }) => id === op.pool) : undefined;
  return pool ? checkPool(pool, profile) : [];
}
