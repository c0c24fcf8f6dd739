import { allOf, assign, binary, increase, literal, not } from "#importing";
import type { Expression, Origin, Step, VariableUse } from "#importing";
import { complexityOf } from "./formula.ts";

/** One line of a line group, or one node of a node group. */
export interface Candidate {
  when?: Expression;
  once: boolean;
  complexity: number;
  /** How often it has played. */
  seen: Expression;
  body: Step[];
  origin: Origin;
}

export interface Condition {
  once: boolean;
  formula?: string;
  complexity: number;
}

/** Reads "always", "once", "once if …", "if …" or a bare expression. */
export function readCondition(source = ""): Condition {
  const [, once, rest = ""] = /^(once\b)?\s*(?:if\b)?\s*(.*)$/.exec(source.trim())!;
  const formula = rest === "" || rest === "always" ? undefined : rest;
  return { once: Boolean(once), formula, complexity: (once ? 1 : 0) + (formula ? complexityOf(formula) : 0) };
}

export function availability({
  when,
  once,
  seen,
}: Pick<Candidate, "when" | "once" | "seen">): Expression | undefined {
  return allOf(when, once ? binary("==", seen, literal(0)) : undefined);
}

/** A rival is no obstacle when it is unavailable, or has played at least as often. */
function yields(rival: Candidate, own: Candidate): Expression | undefined {
  // One that plays once is available only while it has never played.
  if (own.once || rival.when?.kind === "unconverted") return undefined;
  const hasPlayedAsOften = binary("<=", own.seen, rival.seen);
  const available = availability(rival);
  return available ? binary("or", not(available), hasPlayedAsOften) : hasPlayedAsOften;
}

/** Of those available, plays the one that has played least; among equals the most complex, then the first. */
export function leastSeen(candidates: Candidate[]): Step[] {
  const ranked = candidates.toSorted((a, b) => b.complexity - a.complexity);
  const branches = ranked.map((own, index) => ({
    when: allOf(availability(own), ...ranked.slice(index + 1).map((rival) => yields(rival, own))),
    body: own.body,
    origin: own.origin,
  }));
  return branches[0]?.when ? [{ kind: "if", branches }] : (branches[0]?.body ?? []);
}

/** The same rule for bodies without conditions: they take turns. */
export function inTurn(bodies: Step[][], turn: VariableUse): Step[] {
  const branches = bodies.map((body, index) => {
    const isLast = index === bodies.length - 1;
    return {
      when: isLast ? undefined : binary("==", turn, literal(index)),
      body: [isLast ? assign(turn, literal(0)) : increase(turn, 1), ...body],
    };
  });
  return [{ kind: "if", branches }];
}
