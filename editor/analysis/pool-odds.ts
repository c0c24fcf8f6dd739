import { partsOf } from "#schemas";
import type { Expr, Pool, Program, Value, Variable } from "#schemas";
import { Story, fitValue, linkExpr } from "#vm";
import { conjuncts } from "./story/expressions.ts";
import { showExpr } from "./story/show-expression.ts";

const MOST_STATES = 5000;

/** One set of the weights' conditions that can hold together. */
export interface PoolCase {
  /** What holds, as written. It is empty when no condition does. */
  holds: string[];
  /** The chance of each member, from 0 to 1, if none of them is kept out by its `@when`. */
  shares: number[];
}

type State = [name: string, value: Value][];

/** A number is tried on both sides of every figure that the conditions mention. */
function valuesToTry(variable: Variable, figures: readonly number[]): Value[] {
  if (variable.type === "one_of") return variable.values;
  if (variable.type === "boolean") return [false, true];
  if (variable.type === "text") return [variable.start];
  const near = figures.flatMap((figure) => [figure - 1, figure, figure + 1]);
  return [...new Set([variable.start, ...near.map((value) => fitValue(variable, value))])];
}

function statesFor(conditions: readonly Expr[], { variables }: Program): State[] | undefined {
  const figures = new Map<string, number[]>();
  for (const test of conditions.flatMap(conjuncts)) {
    const parts = partsOf(test);
    const own = parts.flatMap((part) =>
      part.kind === "value" && typeof part.value === "number" ? part.value : [],
    );
    for (const part of parts)
      if (part.kind === "variable") figures.set(part.name, [...(figures.get(part.name) ?? []), ...own]);
  }
  let states: State[] = [[]];
  for (const variable of variables.filter(({ name }) => figures.has(name))) {
    const values = valuesToTry(variable, figures.get(variable.name)!);
    if (states.length * values.length > MOST_STATES) return undefined;
    states = states.flatMap((state) => values.map((value): State => [...state, [variable.name, value]]));
  }
  return states;
}

function conditionsIn({ members }: Pool): Expr[] {
  const found = new Map<string, Expr>();
  for (const { weight } of members)
    for (let rest = weight; rest.kind === "if"; rest = rest.no) found.set(showExpr(rest.when), rest.when);
  return [...found.values()];
}

/** The odds of a draw in each case that the pool's table tells apart. Undefined if there are too many to try. */
export function poolOdds(program: Program, pool: Pool): PoolCase[] | undefined {
  const story = new Story(program);
  const conditions = conditionsIn(pool);
  const states = statesFor(conditions, program);
  if (!states) return undefined;
  const tests = conditions.map((when) => linkExpr<boolean>(when, story.linked));
  const cases = new Map<string, PoolCase>();
  for (const values of states) {
    const { memory } = story.start({ values, node: pool.members[0]?.node, canSave: false }).machine;
    const holding = conditions.filter((_, index) => tests[index]!(memory));
    const holds = [...new Set(holding.flatMap(conjuncts).map((test) => showExpr(test)))];
    if (cases.has(String(holds))) continue;
    const weights = story.linked.pool(pool.id).map(({ weight }) => Math.max(0, weight(memory)));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    cases.set(String(holds), { holds, shares: weights.map((weight) => weight / (total || 1)) });
  }
  return [...cases.values()];
}
