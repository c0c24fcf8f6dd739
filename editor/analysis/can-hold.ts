import type { Expr, Program } from "#schemas";
import { finish } from "./finish.ts";
import { FIRST_STATES, Prover } from "./routes/prover.ts";
import { createModel } from "./story/model.ts";

/** For each condition, false if it is proved to hold at no line or choice of any playthrough. */
export function canEverHold(program: Program, conditions: readonly Expr[]): boolean[] {
  const prover = new Prover(createModel(program, conditions), []);
  finish(prover.explore(FIRST_STATES));
  return conditions.map((when) => prover.facts.canHold(when));
}
