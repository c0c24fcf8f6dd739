import { UNKNOWN, argsOf, either, joinAll, member, op, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import { plainName } from "./tokens.ts";
import type { Token } from "./tokens.ts";

const COMPARISON = 4;
const MAX_TOKENS = 2000;
/** Each operator's strength and common name. Longer ones come before those that they start with. */
const OPERATORS = new Map<string, [number, string]>([
  ["to", [1, "to"]],
  ["=", [1, "to"]],
  ["into", [1, "into"]],
  ["+=", [1, "+="]],
  ["-=", [1, "-="]],
  ["and", [2, "and"]],
  ["&&", [2, "and"]],
  ["or", [2, "or"]],
  ["||", [2, "or"]],
  ["is not in", [4, "notin"]],
  ["does not contain", [4, "lacks"]],
  ["is not", [4, "!="]],
  ["is in", [4, "in"]],
  ["is", [4, "=="]],
  ["==", [4, "=="]],
  ["===", [4, "=="]],
  ["!=", [4, "!="]],
  ["!==", [4, "!="]],
  ["contains", [4, "contains"]],
  ["<", [4, "<"]],
  ["<=", [4, "<="]],
  [">", [4, ">"]],
  [">=", [4, ">="]],
  ["+", [5, "+"]],
  ["-", [5, "-"]],
  ["*", [6, "*"]],
  ["/", [6, "/"]],
  ["%", [6, "%"]],
  ["of", [8, "of"]],
]);
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">=", "contains"]);
const SYNONYMS = new Map(
  Object.entries({
    a: "list",
    array: "list",
    ds: "list",
    dataset: "list",
    dm: "record",
    datamap: "record",
    uppercase: "upper",
    lowercase: "lower",
    upperfirst: "cap",
    str: "text",
    string: "text",
  }),
);
const HISTORY = op("history");

/** Gives the macros that work out a value their common names. */
function call(name: string, args: Code[]): Code {
  const [first = UNKNOWN, second] = args;
  if (name === "either") return argsOf(first, "...") ? op("pick", ...argsOf(first, "...")!) : either(args);
  if (name === "random" && !second) return op("random", value(0), first);
  if (name === "visited") return op(">", op("visits", first), value(0));
  if (name === "count" && argsOf(first, "history") && second) return op("earlier", second);
  if (name === "passage") return args.length === 0 ? op("this") : UNKNOWN;
  if (name === "prompt") return op("ask", ...args.slice(0, 2));
  if (name === "joined" && argsOf(second, "...")) return op("join", ...argsOf(second, "...")!, first);
  if (name === "cond" && args.length > 2)
    return op("if", first, second!, args.length > 3 ? call(name, args.slice(2)) : args[2]!);
  return op(SYNONYMS.get(name) ?? name, ...args);
}

function property(object: Code, key: Code): Code {
  const name = argsOf(key, "word")?.[0];
  if (name?.kind !== "value") {
    if (key.kind === "value")
      return member(object, typeof key.value === "number" ? value(key.value - 1) : key);
    return member(object, op("-", key, value(1)));
  }
  const word = String(name.value);
  if (argsOf(object, "this"))
    return word === "name" ? op("passage") : op(word === "tags" ? "tags" : "unknown");
  if (word === "last") return object === HISTORY ? op("previous") : UNKNOWN;
  if (word === "random") return op("pick", object);
  const place = /^(\d+)(?:st|nd|rd|th)$/.exec(word);
  return member(object, place ? value(Number(place[1]) - 1) : name);
}

class Unreadable extends Error {}

class ExpressionReader {
  private readonly tokens: Token[];
  private index = 0;
  /** What `it` stands for. */
  private subject: Code = UNKNOWN;

  constructor(tokens: Token[]) {
    this.tokens = tokens;
  }

  readArguments(): Code[] {
    const args: Code[] = [];
    while (!this.accept(")")) {
      args.push(this.read(0));
      if (!this.accept(",") && this.tokens[this.index]?.text !== ")") throw new Unreadable();
    }
    return args;
  }

  private accept(text: string): boolean {
    if (this.tokens[this.index]?.text !== text) return false;
    this.index++;
    return true;
  }

  private operator(): { strength: number; name: string; length: number } | undefined {
    const first = this.tokens[this.index]?.text.toLowerCase();
    if (first === "," || first === ")") return undefined;
    for (let length = first === "is" || first === "does" ? 3 : 1; length > 0; length--) {
      const run = this.tokens.slice(this.index, this.index + length).map(({ text }) => text.toLowerCase());
      const found = OPERATORS.get(run.join(" "));
      if (found) return { strength: found[0], name: found[1], length };
    }
    return undefined;
  }

  private read(weakest: number): Code {
    // In `$a > 1 and < 5` the second comparison leaves out its subject.
    let left = this.operator()?.strength === COMPARISON ? this.subject : this.readPostfix(this.readOperand());
    for (let next = this.operator(); next && next.strength > weakest; next = this.operator()) {
      this.index += next.length;
      if (next.name === "to" || (next.strength === COMPARISON && weakest !== 1)) this.subject = left;
      const outer = this.subject;
      const right = this.read(next.name === "of" ? next.strength - 1 : next.strength);
      this.subject = outer;
      left = combine(next.name, left, right);
    }
    return left;
  }

  private readPostfix(start: Code): Code {
    let code = start;
    for (;;) {
      if (this.accept("'s")) {
        code = property(code, this.readKey());
      } else if (this.accept("[")) {
        code = member(code, this.read(0));
        if (!this.accept("]")) throw new Unreadable();
      } else if (this.accept(".")) {
        const name = this.tokens[this.index++]?.text ?? "";
        if (!this.accept("(")) code = member(code, value(name));
        else code = op(name === "join" ? name : "unknown", code, ...this.readArguments());
      } else return code;
    }
  }

  /** After `'s`, a word is a key even if it means something elsewhere. */
  private readKey(): Code {
    const token = this.tokens[this.index];
    if (token?.kind !== "word") return this.readOperand();
    this.index++;
    return op("word", value(token.text));
  }

  private readOperand(): Code {
    const token = this.tokens[this.index++];
    if (!token) throw new Unreadable();
    const { kind, text } = token;
    if (kind === "string")
      return value(
        text.slice(1, -1).replaceAll(/\\([^])/g, (_, sign: string) => (sign === "n" ? "\n" : sign)),
      );
    if (kind === "number") return value(Number.parseFloat(text));
    if (kind === "variable") return { kind, name: text.replace("$", "") };
    if (kind === "hook") return op("hook", value(plainName(text)));
    if (kind === "word") return this.readWord(text);
    if (kind === "macro") {
      const args = this.readArguments();
      return plainName(text) === "history" && args.length === 0 ? HISTORY : call(plainName(text), args);
    }
    if (text === "!") return op("not", this.read(6));
    if (text === "...") return op("...", this.read(1));
    if (text === "-" || text === "+") {
      const operand = this.read(6);
      if (text === "+") return operand;
      return operand.kind === "value" ? value(-Number(operand.value)) : op("negate", operand);
    }
    const inner = text === "(" ? this.read(0) : undefined;
    if (!inner || !this.accept(")")) throw new Unreadable();
    return inner;
  }

  private readWord(text: string): Code {
    const word = text.toLowerCase();
    if (word === "true" || word === "false") return value(word === "true");
    if (word === "it") return this.subject;
    if (word === "its") return property(this.subject, this.readKey());
    if (word === "not") return op("not", this.read(COMPARISON - 1));
    if (word === "bind" || word === "2bind") return op("bind", this.read(1));
    if (word === "visit" || word === "visits") return op("visits", op("passage"));
    return word === "turn" || word === "turns" ? op("turns") : op("word", value(text));
  }
}

function lastComparison(code: Code): (Code & { kind: "op" }) | undefined {
  if (code.kind !== "op") return undefined;
  if (code.name === "and" || code.name === "or") return lastComparison(code.args[1]!);
  return COMPARISONS.has(code.name) ? code : undefined;
}

function combine(name: string, left: Code, right: Code): Code {
  if (name === "of") return property(right, left);
  if (name === "in") return op("contains", right, left);
  if (name === "notin") return op("not", op("contains", right, left));
  if (name === "lacks") return op("not", op("contains", left, right));
  if (name === "into") return op("to", right, left);
  if (name === "+=" || name === "-=") return op("to", left, op(name[0]!, left, right));
  // `$a is 1 or 2` compares $a with both.
  const before = name === "and" || name === "or" ? lastComparison(left) : undefined;
  if (before && right.kind === "value" && typeof right.value !== "boolean")
    return joinAll(name, [left, op(before.name, before.args[0]!, right)]);
  return op(name, left, right);
}

/** The arguments of a macro call, and the value that it gives. What cannot be read is unknown. */
export function readCall(tokens: Token[]): { args: Code[]; code: Code } {
  try {
    if (tokens.length > MAX_TOKENS) throw new Unreadable();
    const args = new ExpressionReader(tokens.slice(1)).readArguments();
    return { args, code: call(plainName(tokens[0]!.text), args) };
  } catch (error) {
    if (error instanceof Unreadable) return { args: [UNKNOWN], code: UNKNOWN };
    throw error;
  }
}
