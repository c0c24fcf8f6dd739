import { walkExpr } from "#schemas";
import type { Expr, Program } from "#schemas";
import { asComparison, exprsOf } from "./expressions.ts";
import type { Setters } from "./setters.ts";

/** The part of a story's state that can change where play goes. */
export interface Relevance {
  variables: Set<string>;
  /** For each node whose visits count, the count beyond which no condition tells a difference. */
  visits: Map<string, number>;
  /** Variables that can take values which no route can supply: typed text, settings, a puzzle's exact score, what is kept. */
  free: Set<string>;
}

function findFree({ variables, nodes, puzzles }: Program): Set<string> {
  const free = new Set(
    variables.filter(({ setByPlayer, keep }) => setByPlayer || keep).map(({ name }) => name),
  );
  for (const { code } of nodes) for (const op of code) if (op.op === "ask") free.add(op.variable);
  for (const { outcomes } of puzzles) {
    for (const { variable } of outcomes.flatMap(({ sets }) => sets)) {
      if (variable.startsWith("poem.") && variable !== "poem.grade") free.add(variable);
    }
  }
  return free;
}

export function findRelevance(program: Program, setters: Setters): Relevance {
  const { deciding, shown, sets } = exprsOf(program);
  const relevance: Relevance = { variables: new Set(), visits: new Map(), free: findFree(program) };
  const noteVisits = (node: string, limit: number): void => {
    relevance.visits.set(node, Math.max(limit, relevance.visits.get(node) ?? 0));
  };
  const note = (expr: Expr): void => {
    const compared = new Map<Expr, number>();
    walkExpr(expr, (part) => {
      const test = part.kind === "binary" ? asComparison(part, true) : undefined;
      if (test?.right.kind === "value") compared.set(test.left, Number(test.right.value) + 1);
      if (part.kind === "visits") noteVisits(part.node, compared.get(part) ?? Infinity);
      if (part.kind === "variable") relevance.variables.add(part.name);
      if (part.kind !== "trait") return;
      for (const { name, character, setByPlayer } of program.variables) {
        if (setByPlayer && character === part.character) relevance.variables.add(name);
      }
    });
  };
  deciding.forEach(note);

  // Dividing by zero ends a playthrough, wherever it is written.
  const divides = (expr: Expr): boolean => {
    let found = false;
    walkExpr(expr, (part) => {
      found ||=
        part.kind === "binary" && ["/", "div", "%"].includes(part.operator) && part.right.kind !== "value";
    });
    return found;
  };
  if (shown.some(divides)) shown.forEach(note);
  for (const { value } of sets) if (divides(value)) note(value);

  for (const name of relevance.variables) for (const { op } of setters.of(name)) note(op.value);
  return relevance;
}

/** Where play goes depends on a value that no route supplies, so visiting states cannot see everything. */
export function hangsOnFree({ free, variables }: Relevance): boolean {
  return [...free].some((name) => variables.has(name));
}
