import type { Formula, Problem } from "#language";
import type { Expr } from "#schemas";
import type { Declarations } from "../types.ts";
import { checkCondition } from "./formula.ts";
import { Scope } from "./scope.ts";

/** Compiles a condition that stands outside any script. `source` is the text that it was parsed from. */
export function compileCondition(
  formula: Formula,
  source: string,
  declarations: Declarations,
): { when: Expr; problems: Problem[] } {
  const scope = new Scope(declarations, source);
  return { when: checkCondition(scope, formula), problems: scope.problems };
}
