import { GAME_PLUS, partsOf, walkExpr } from "#schemas";
import type { Award, Expr, Program } from "#schemas";
import { asComparison, exprsOf, mayDivideByZero } from "./expressions.ts";
import type { Setters } from "./setters.ts";

/** The part of a story's state that can change where play goes. */
export interface Relevance {
  variables: Set<string>;
  /** For each node whose visits count, the count beyond which no condition tells a difference. */
  visits: Map<string, number>;
  /**
   * Variables that may differ each time they are read: typed text, settings, a puzzle's exact score, and the
   * profile, which can change between saving at a line and loading there.
   */
  free: Set<string>;
  /** Those that change a relevant variable. */
  awards: Award[];
  /** Conditions that are no part of a script, and are tried wherever something is shown. */
  watched: Expr[];
  /** Play hangs on a persona, or on a free variable in a text, so visiting states cannot see everything. */
  isOpaque: boolean;
}

function findFree({ variables, nodes, puzzles }: Program): Set<string> {
  const free = new Set<string>();
  for (const { name, setByPlayer, keep } of variables)
    if (setByPlayer || keep === "profile" || name === GAME_PLUS) free.add(name);
  for (const { code } of nodes) for (const op of code) if (op.op === "ask") free.add(op.variable);
  for (const { outcomes } of puzzles) {
    for (const { variable } of outcomes.flatMap(({ sets }) => sets)) {
      if (variable.startsWith("poem.") && variable !== "poem.grade") free.add(variable);
    }
  }
  return free;
}

export function findRelevance(program: Program, setters: Setters, conditions: readonly Expr[]): Relevance {
  const { deciding, shown, sets } = exprsOf(program);
  const free = findFree(program);
  const variables = new Set<string>();
  const visits = new Map<string, number>();
  let isOpaque = false;
  const note = (expr: Expr): void => {
    let limits: Map<Expr, number> | undefined;
    walkExpr(expr, (part) => {
      const test = part.kind === "binary" ? asComparison(part, true) : undefined;
      if (test?.left.kind === "visits" && test.right.kind === "value")
        (limits ??= new Map()).set(test.left, Number(test.right.value) + 1);
      if (part.kind === "visits")
        visits.set(part.node, Math.max(limits?.get(part) ?? Infinity, visits.get(part.node) ?? 0));
      if (part.kind === "variable") variables.add(part.name);
      isOpaque ||= part.kind === "trait";
    });
  };
  deciding.forEach(note);
  conditions.forEach(note);

  // Dividing by zero ends a playthrough, wherever it is written.
  if (shown.some(mayDivideByZero)) {
    shown.forEach(note);
    isOpaque ||= shown.flatMap(partsOf).some((part) => part.kind === "variable" && free.has(part.name));
  }
  for (const { value } of sets) if (mayDivideByZero(value)) note(value);

  const awards = new Set<Award>();
  for (const name of variables) {
    for (const { op } of setters.of(name)) note(op.value);
    for (const { award, op } of setters.awarding(name)) {
      awards.add(award);
      note(award.when);
      note(op.value);
    }
  }
  const watched = [...conditions, ...[...awards].map(({ when }) => when)];
  return { variables, visits, free, awards: [...awards], watched, isOpaque };
}
