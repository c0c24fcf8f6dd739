import { Unconvertible, binary, call, literal, not } from "#importing";
import type { Expression } from "#importing";
import type { Value } from "#schemas";
import {
  constantOf,
  either,
  flagOf,
  isExpression,
  lift,
  logical,
  plain,
  stringOf,
  truthOf,
} from "./terms.ts";
import type { Term } from "./terms.ts";

type Operator = (Expression & { kind: "binary" })["operator"];

const FOLDS: Partial<Record<string, (a: Value, b: Value) => Value>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => (typeof a === "number" && typeof b === "number" ? a + b : `${a}${b}`),
};
const LONGEST_TEXT = 10_000;

export function joined(terms: Term[]): Term {
  const pieces = terms.filter((term) => stringOf(term) !== "");
  // It is text that "+" joins, so one of the first two has to be text.
  const isText = pieces.slice(0, 2).some((term) => stringOf(term) !== undefined);
  return (isText ? pieces : [literal(""), ...pieces]).reduce((left, right) => operate("+", left, right));
}

/** Fills the places that `pattern` finds, whose one group is passed to `valueFor`. */
export function fillIn(template: string, pattern: RegExp, valueFor: (inside: string) => Term): Term {
  return joined(
    template.split(pattern).map((piece, index) => (index % 2 ? valueFor(piece) : literal(piece))),
  );
}

function percentFormat(template: string, values: Term): Term {
  const rest = values.kind === "list" ? [...values.items] : [values];
  return fillIn(template, /%(.)/, (sign) => {
    if (sign === "%") return literal("%");
    if (!"sdi".includes(sign) || rest.length === 0) throw new Unconvertible();
    return rest.shift()!;
  });
}

function contains(container: Term, member: Term): Expression {
  if (container.kind === "flags") return flagOf(container.name, member);
  if (container.kind !== "list") throw new Unconvertible();
  const tests = container.items.map((item) => truthOf(operate("==", member, item)));
  return tests.reduce((left, right) => logical("or", left, right), literal(false));
}

function operateOnce(operator: string, left: Term, right: Term): Term {
  if (operator === "in") return contains(right, left);
  if (operator === "not in") return not(contains(right, left));
  if (operator === "%" && stringOf(left) !== undefined) return percentFormat(stringOf(left)!, right);
  if (operator === "//") return call("floor", binary("/", plain(left), plain(right)));
  // What is added to text needs no turning into text.
  if (operator === "+" && right.kind === "binary" && stringOf(right.left) === "")
    return binary("+", plain(left), right.right);
  const kinds = new Set([left.kind, right.kind]);
  if (kinds.has("list") && kinds.has("value") && /^[=!]=$/.test(operator)) return literal(operator === "!=");
  const fold = FOLDS[operator];
  if (!fold || left.kind !== "value" || right.kind !== "value")
    return binary(operator as Operator, plain(left), plain(right));
  const value = fold(left.value, right.value);
  if (String(value).length > LONGEST_TEXT) throw new Unconvertible();
  return literal(value);
}

const MOST_OUTCOMES = 100;

function outcomes(term: Term): number {
  return term.kind === "either" ? outcomes(term.yes) + outcomes(term.no) : 1;
}

export function operate(operator: string, left: Term, right: Term): Term {
  if (operator === "or" && left.kind === "input") return { ...left, preset: right };
  // As in `name or "Sam"`, which gives text.
  if (operator === "or" && stringOf(right) && isExpression(left)) return either(left, left, right);
  if (operator === "and" || operator === "or") return logical(operator, truthOf(left), truthOf(right));
  if (outcomes(left) * outcomes(right) > MOST_OUTCOMES) throw new Unconvertible();
  return lift(left, (first) => lift(right, (second) => operateOnce(operator, first, second)));
}

/** `container[key]`. With a key that is not known, each member is a possibility. */
export function member(container: Term, key: Term): Term {
  return lift(container, (one) => {
    if (one.kind !== "list" && one.kind !== "dict") throw new Unconvertible();
    if (key.kind === "value") {
      const found =
        one.kind === "list" ? one.items.at(Number(key.value)) : one.entries.get(String(constantOf(key)));
      if (!found) throw new Unconvertible();
      return found;
    }
    const entries: [Value, Term][] = one.kind === "list" ? [...one.items.entries()] : [...one.entries];
    const last = entries.pop();
    if (!last || entries.length > MOST_OUTCOMES || key.kind !== "variable") throw new Unconvertible();
    return entries.reduceRight(
      (no, [name, yes]) => either(binary("==", key, literal(name)), yes, no),
      last[1],
    );
  });
}
