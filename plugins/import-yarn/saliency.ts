import { allOf, assign, binary, increase, literal, not } from "#importing";
import type { Expression, Origin, Step, VariableUse } from "#importing";
import type { Declarations } from "./declarations.ts";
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

/** Each condition of a small group names all its rivals, which would be too long for a larger one. */
const SMALL_GROUP = 6;

/** Goes through the candidates once, and keeps the number of the best so far. */
function byScan(ranked: Candidate[], declarations: Declarations): Step[] {
  const [best, least] = [declarations.helper("group best", 0), declarations.helper("group least", 0)];
  const tests = ranked.map((own, index): Step => {
    const isBetter = binary("or", binary("==", best, literal(0)), binary("<", own.seen, least));
    const body = [assign(best, literal(index + 1)), assign(least, own.seen)];
    return { kind: "if", branches: [{ when: allOf(availability(own), isBetter), body, origin: own.origin }] };
  });
  const branches = ranked.map(({ body }, index) => ({ when: binary("==", best, literal(index + 1)), body }));
  return [assign(best, literal(0)), ...tests, { kind: "if", branches }];
}

/** Of those available, plays the one that has played least; among equals the most complex, then the first. */
export function leastSeen(candidates: Candidate[], declarations: Declarations): Step[] {
  const ranked = candidates.toSorted((a, b) => b.complexity - a.complexity);
  if (ranked.length > SMALL_GROUP) return byScan(ranked, declarations);
  const branches = ranked.map((own, index) => ({
    when: allOf(availability(own), ...ranked.slice(index + 1).map((rival) => yields(rival, own))),
    body: own.body,
    origin: own.origin,
  }));
  return branches[0]?.when ? [{ kind: "if", branches }] : (branches[0]?.body ?? []);
}

/** Bodies that take turns. They have been seen as often as there have been whole rounds. */
export function inTurn(bodies: Step[][], plays: VariableUse): Pick<Candidate, "seen" | "body"> {
  const count = increase(plays, 1);
  if (bodies.length === 1) return { seen: plays, body: [count, ...bodies[0]!] };
  const size = literal(bodies.length);
  const branches = bodies.map((body, index) => ({
    when: body === bodies.at(-1) ? undefined : binary("==", binary("%", plays, size), literal(index + 1)),
    body,
  }));
  return { seen: binary("div", plays, size), body: [count, { kind: "if", branches }] };
}
