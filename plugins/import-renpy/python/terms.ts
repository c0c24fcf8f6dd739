import { Unconvertible, binary, literal, not } from "#importing";
import type { Expression } from "#importing";
import type { Value } from "#schemas";

/** What a piece of Python stands for. It is worked out on paper: variables stay unknown, and nothing is run. */
export type Term =
  | Expression
  | { kind: "list"; items: Term[] }
  | { kind: "dict"; entries: Map<string, Term> }
  | { kind: "either"; when: Expression; yes: Term; no: Term }
  /** A list or a set that the story adds to and takes from. Each member is a variable of its own. */
  | { kind: "flags"; name: string }
  | { kind: "input"; prompt: string; preset: Term }
  /** A module, a function or an object, which means something only through its members or a call. */
  | { kind: "name"; name: string };

export interface Arguments {
  args: Term[];
  named: Map<string, Term>;
}

const SYMBOLIC = new Set(["list", "dict", "either", "flags", "input", "name"]);

export function isExpression(term: Term): term is Expression {
  return !SYMBOLIC.has(term.kind);
}

export function plain(term: Term | undefined): Expression {
  if (!term || !isExpression(term)) throw new Unconvertible();
  return term;
}

export function constantOf(term: Term | undefined): Value {
  if (term?.kind !== "value") throw new Unconvertible();
  return term.value;
}

export function stringOf(term: Term | undefined): string | undefined {
  return term?.kind === "value" && typeof term.value === "string" ? term.value : undefined;
}

export function either(when: Expression, yes: Term, no: Term): Term {
  if (when.kind === "value") return when.value ? yes : no;
  return { kind: "either", when, yes, no };
}

/** Applies a change to each thing that a term can be. */
export function lift(term: Term, change: (one: Term) => Term): Term {
  return term.kind === "either"
    ? either(term.when, lift(term.yes, change), lift(term.no, change))
    : change(term);
}

export function logical(operator: "and" | "or", left: Expression, right: Expression): Expression {
  const decisive = operator === "or";
  if (left.kind === "value") return Boolean(left.value) === decisive ? literal(decisive) : right;
  return right.kind === "value" && Boolean(right.value) !== decisive ? left : binary(operator, left, right);
}

/** A term as a condition. */
export function truthOf(term: Term): Expression {
  if (term.kind === "list") return literal(term.items.length > 0);
  if (term.kind !== "either") return plain(term);
  const [yes, no] = [truthOf(term.yes), truthOf(term.no)];
  // These forms name the condition once, which matters when it rolls dice.
  if (yes.kind === "value")
    return yes.value ? logical("or", term.when, no) : logical("and", not(term.when), no);
  if (no.kind === "value")
    return no.value ? logical("or", not(term.when), yes) : logical("and", term.when, yes);
  return logical("or", logical("and", term.when, yes), logical("and", not(term.when), no));
}

export function flagOf(name: string, member: Term | undefined): Expression & { kind: "variable" } {
  return { kind: "variable", name: `${name} has ${constantOf(member)}` };
}
