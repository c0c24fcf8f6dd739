import { parseFormula } from "#language";
import type { Problem } from "#language";
import type { Character, Variable } from "#schemas";
import type { Declarations } from "../types.ts";
import { checkAs } from "./formula.ts";
import { Scope } from "./scope.ts";

export interface ValueContext {
  type: Variable["type"];
  /** The variable whose levels or list values the expression may name. */
  variable?: Variable;
  /** Who `char` is. */
  character?: Character;
}

/** Checks an expression that is not in a script yet, such as one being typed in a form. */
export function checkValue(text: string, declarations: Declarations, context: ValueContext): Problem[] {
  const { formula, problem } = parseFormula(text);
  if (!formula) return [problem!];
  const scope = new Scope(declarations, text);
  scope.partner = context.character;
  checkAs(scope, formula, context.type, context.variable);
  return scope.problems;
}
