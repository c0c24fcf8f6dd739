import { Unconvertible, binary, call, literal, randomFraction, truncated } from "#importing";
import type { Expression } from "#importing";
import { fillIn, joined } from "./operators.ts";
import { constantOf, either, lift, plain, stringOf, truthOf } from "./terms.ts";
import type { Arguments, Term } from "./terms.ts";

const MOST_CHOICES = 100;

function itemsOf(term: Term): Term[] {
  if (term.kind !== "list") throw new Unconvertible();
  return term.items;
}

/** Each roll is among the items that are left, so all are equally likely. */
function choice(list: Term): Term {
  const items = itemsOf(list);
  if (items.length === 0 || items.length > MOST_CHOICES) throw new Unconvertible();
  const isPicked = (index: number): Expression =>
    binary("==", call("random", literal(1), literal(items.length - index)), literal(1));
  return items.reduceRight((others, item, index) => either(isPicked(index), item, others));
}

/** Each takes exactly as many arguments as it names. */
const FUNCTIONS = new Map<string, (...args: Term[]) => Term>([
  ["_", (text) => text],
  ["__", (text) => text],
  ["_p", (text) => text],
  ["str", (value) => joined([value])],
  ["int", (value) => truncated(plain(value))],
  ["float", (value) => plain(value)],
  ["bool", (value) => truthOf(value)],
  ["round", (value) => call("round", plain(value))],
  ["abs", (value) => call("max", plain(value), { kind: "negate", operand: plain(value) })],
  ["len", (list) => lift(list, (one) => literal(itemsOf(one).length))],
  ["set", () => ({ kind: "list", items: [] })],
  ["list", () => ({ kind: "list", items: [] })],
  ["math.floor", (value) => call("floor", plain(value))],
  ["math.ceil", (value) => call("ceil", plain(value))],
  ["random.randint", (low, high) => call("random", plain(low), plain(high))],
  ["random.random", randomFraction],
  ["random.choice", choice],
  ["seen_label", (name) => binary(">", { kind: "visits", scene: String(constantOf(name)) }, literal(0))],
]);

export function builtIn(written: string, { args, named }: Arguments): Term {
  const name = written.replace(/^renpy\./, "");
  if (name === "min" || name === "max") return call(name, ...args.map(plain));
  if (written === "renpy.input") {
    const prompt = String(constantOf(args[0] ?? named.get("prompt")));
    return { kind: "input", prompt, preset: args[1] ?? named.get("default") ?? literal("") };
  }
  const convert = FUNCTIONS.get(name);
  if (convert?.length !== args.length) throw new Unconvertible();
  return convert(...args);
}

export function textMethod(owner: Term, name: string, { args, named }: Arguments): Term {
  // `@ask` trims what the player types.
  if (name === "strip" && args.length === 0) return owner;
  const text = stringOf(owner);
  if (text === undefined) throw new Unconvertible();
  if (name === "lower") return literal(text.toLowerCase());
  if (name === "upper") return literal(text.toUpperCase());
  if (name !== "format") throw new Unconvertible();
  let next = 0;
  return fillIn(text, /\{([^{}]*)\}/, (key) => plain(named.get(key) ?? args[key ? Number(key) : next++]));
}
