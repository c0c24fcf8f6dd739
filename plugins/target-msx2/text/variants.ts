import { rollsDice } from "#schemas";
import type { Expr, Value } from "#schemas";
import type { Declared } from "../code/declared.ts";
import { boundsOf } from "../code/ranges.ts";
import { MAX_TEXT_VARIABLE } from "../limits.ts";
import type { Piece } from "./pieces.ts";

/** What a variant has assumed so far, so that "she" is never measured with "are". */
type Known = ReadonlyMap<string, Value>;

interface Case<Result> {
  value: Result;
  known: Known;
}

/** A line with more variants than this is measured by its longest ones. */
const MOST_VARIANTS = 256;

function assume(key: string, values: readonly Value[], known: Known): Case<Value>[] {
  const value = known.get(key);
  if (value !== undefined) return [{ value, known }];
  return values.map((each) => ({ value: each, known: new Map(known).set(key, each) }));
}

function casesOf(source: Expr, known: Known, declared: Declared): Case<Value>[] {
  const expr = declared.resolve(source);
  const after = (first: Expr, then: (found: Case<Value>) => Case<Value>[]): Case<Value>[] =>
    casesOf(first, known, declared).flatMap(then);
  if (expr.kind === "value") return [{ value: expr.value, known }];
  if (expr.kind === "variable")
    return assume(expr.name, declared.valuesOf(expr.name) ?? [true, false], known);
  if (expr.kind === "not") return after(expr.operand, (found) => [{ ...found, value: !found.value }]);
  if (expr.kind === "if")
    return after(expr.when, (found) => casesOf(found.value ? expr.yes : expr.no, found.known, declared));
  if (
    expr.kind === "binary" &&
    /^[=!]=$/.test(expr.operator) &&
    declared.wordsOf(expr.left) &&
    declared.wordsOf(expr.right)
  ) {
    return after(expr.left, (left) =>
      casesOf(expr.right, left.known, declared).map((right) => ({
        value: (left.value === right.value) === (expr.operator === "=="),
        known: right.known,
      })),
    );
  }
  if (rollsDice(expr)) return [true, false].map((value) => ({ value, known }));
  return assume(JSON.stringify(expr), [true, false], known);
}

function widestNumber(expr: Expr, declared: Declared): string {
  const { min, max } = boundsOf(expr, declared);
  return String(String(min).length > String(max).length ? min : max);
}

function widestText(name: string, declared: Declared): string {
  const variable = declared.variable(name);
  if (variable?.type !== "text") return "";
  // A missing or excessive length is reported where the variable is declared.
  return "W".repeat(Math.min(variable.maxLength ?? variable.start.length, MAX_TEXT_VARIABLE));
}

function extend(start: Case<string>, piece: Piece, declared: Declared): Case<string>[] {
  const plus = (text: string): Case<string>[] => [{ value: start.value + text, known: start.known }];
  if (typeof piece === "string") return plus(piece);
  if (piece.kind === "number") return plus(widestNumber(piece.value, declared));
  if (piece.kind === "variable") return plus(widestText(piece.name, declared));
  if (piece.kind === "counted")
    return piece.widest.flatMap((number, form) =>
      number === undefined ? [] : plus(piece.forms[form]!.join(number)),
    );
  if (piece.kind === "filter") return extendAll(start, piece.inner, declared);
  return casesOf(piece.when, start.known, declared).flatMap(({ value, known }) =>
    extendAll({ value: start.value, known }, value ? piece.yes : piece.no, declared),
  );
}

function extendAll(start: Case<string>, pieces: readonly Piece[], declared: Declared): Case<string>[] {
  let cases = [start];
  for (const piece of pieces) {
    cases = cases.flatMap((each) => extend(each, piece, declared));
    if (cases.length > MOST_VARIANTS)
      cases = cases.sort((a, b) => b.value.length - a.value.length).slice(0, MOST_VARIANTS);
  }
  return cases;
}

/** Every way that a text can read, with each number and each typed text at its widest. */
export function variantsOf(pieces: readonly Piece[], declared: Declared): string[] {
  return extendAll({ value: "", known: new Map() }, pieces, declared).map(({ value }) => value);
}
