import { Unconvertible, binary, call, literal, randomFraction, truncated } from "#importing";
import type { Expression } from "#importing";

const ONE = literal(1);

/** For what this language can convert only when it is written out. */
function constantOf(expression: Expression): string {
  if (expression.kind !== "value") throw new Unconvertible();
  return String(expression.value);
}

function roundedTo(n: Expression, places: Expression): Expression {
  const scale = literal(10 ** Number(constantOf(places)));
  return binary("/", call("round", binary("*", n, scale)), scale);
}

function asText(value: Expression): Expression {
  if (value.kind !== "value") return binary("+", literal(""), value);
  if (typeof value.value === "boolean") return literal(value.value ? "True" : "False");
  return literal(String(value.value));
}

function asNumber(value: Expression): Expression {
  return value.kind === "value" && !Number.isNaN(Number(value.value)) ? literal(Number(value.value)) : value;
}

const FUNCTIONS = new Map<string, (...args: Expression[]) => Expression>([
  ["dice", (sides) => call("random", ONE, sides)],
  ["random", randomFraction],
  ["random_range", (low, high) => call("random", low, high)],
  ["min", (a, b) => call("min", a, b)],
  ["max", (a, b) => call("max", a, b)],
  ["round", (n) => call("round", n)],
  ["round_places", roundedTo],
  ["floor", (n) => call("floor", n)],
  ["ceil", (n) => call("ceil", n)],
  ["inc", (n) => binary("+", call("floor", n), ONE)],
  ["dec", (n) => binary("-", call("ceil", n), ONE)],
  ["int", truncated],
  ["decimal", (n) => binary("%", n, ONE)],
  ["string", asText],
  ["format_invariant", asText],
  ["number", asNumber],
  ["bool", (value) => (value.kind === "value" ? literal(!/^(false|0)$/i.test(constantOf(value))) : value)],
]);

/** One of Yarn's built-in functions that asks nothing about nodes. */
export function builtIn(name: string, args: Expression[]): Expression {
  const convert = FUNCTIONS.get(name);
  if (convert?.length !== args.length) throw new Unconvertible();
  return convert(...args);
}

/** A node's name that is written out, perhaps in pieces. */
export function writtenName(expression: Expression): string {
  if (expression.kind !== "binary" || expression.operator !== "+") return constantOf(expression);
  return writtenName(expression.left) + writtenName(expression.right);
}
