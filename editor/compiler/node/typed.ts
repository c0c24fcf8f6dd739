import type { Character, Expr, Value, Variable } from "#schemas";

/** "unknown" follows a mistake that has been reported, and fits anywhere so that it is reported only once. */
export type Type = Variable["type"] | "unknown";

export interface Typed {
  expr: Expr;
  type: Type;
  /** The variable that it reads or, for a bare value, belongs to. */
  variable?: Variable;
  /** The character whose name or pronoun it is. */
  character?: Character;
}

/** What the place of an expression wants. It gives bare values and levels their meaning. */
export interface Wanted {
  variable?: Variable;
  type?: Type;
}

export const TYPE_WORDS: Record<Type, string> = {
  boolean: "true or false",
  whole: "a whole number",
  decimal: "a number with a fraction",
  one_of: "a value from a list",
  text: "text",
  unknown: "unknown",
};

export function constant(value: Value): Expr {
  return { kind: "value", value };
}

export const UNKNOWN: Typed = { expr: constant(false), type: "unknown" };

export function isNumber(type: Type): boolean {
  return type === "whole" || type === "decimal";
}

export function isWords(type: Type): boolean {
  return type === "text" || type === "one_of";
}

export function allOf(conditions: Expr[]): Expr | undefined {
  if (conditions.length < 2) return conditions[0];
  // Halving keeps the tree shallow however many there are.
  const half = conditions.length >> 1;
  return {
    kind: "binary",
    operator: "and",
    left: allOf(conditions.slice(0, half))!,
    right: allOf(conditions.slice(half))!,
  };
}
