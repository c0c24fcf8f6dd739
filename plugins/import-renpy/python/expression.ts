import { TokenReader, Unconvertible, literal, not } from "#importing";
import { NAME, STRING } from "../lines.ts";
import { pythonString } from "../strings.ts";
import { fillIn, member, operate } from "./operators.ts";
import { constantOf, either, plain, truthOf } from "./terms.ts";
import type { Arguments, Term } from "./terms.ts";

/** What names and calls mean. Each throws `Unconvertible` when it cannot say. */
export interface Scope {
  name(name: string): Term;
  attribute(owner: Term, name: string): Term;
  call(name: string, given: Arguments): Term;
  method(owner: Term, name: string, given: Arguments): Term;
}

const TOKEN = new RegExp(
  String.raw`[rRuUfF]{0,2}(?:${STRING})|\d+\.?\d*|\.\d+|${NAME}|[=!<>]=|//|\*\*|\S`,
  "gu",
);
const IS_STRING = /^\w{0,2}["'][^]/;
const IS_NAME = /^[\p{L}_]/u;
const CONSTANTS = new Map([
  ["True", true],
  ["False", false],
  ["None", false],
]);
const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">=", "in", "is"]);
const MAX_DEPTH = 60;

/** Reads Python's expressions, from the weakest form to the strongest. */
class ExpressionReader {
  readonly tokens: TokenReader;
  private readonly scope: Scope;
  private depth = 0;

  constructor(source: string, scope: Scope) {
    this.tokens = new TokenReader(source, TOKEN);
    this.scope = scope;
  }

  read(): Term {
    if (++this.depth > MAX_DEPTH) throw new Unconvertible();
    let term = this.disjunction();
    if (this.tokens.accept("if")) {
      const when = truthOf(this.disjunction());
      this.tokens.expect("else");
      term = either(when, term, this.read());
    }
    this.depth--;
    return term;
  }

  /** Reads what follows an opening bracket. */
  arguments(): Arguments {
    const given: Arguments = { args: [], named: new Map() };
    this.tokens.list(")", () => {
      if (this.tokens.peek(1) !== "=") return given.args.push(this.read());
      const name = this.tokens.take();
      this.tokens.take();
      return given.named.set(name, this.read());
    });
    return given;
  }

  private chain(operators: string[], operand: () => Term): Term {
    let left = operand();
    while (operators.includes(this.tokens.peek())) left = operate(this.tokens.take(), left, operand());
    return left;
  }

  private disjunction(): Term {
    return this.chain(["or"], () => this.chain(["and"], () => this.negation()));
  }

  private negation(): Term {
    return this.tokens.accept("not") ? not(truthOf(this.negation())) : this.comparison();
  }

  private comparator(): string | undefined {
    const { tokens } = this;
    if (tokens.peek() === "not" && tokens.peek(1) === "in") return `${tokens.take()} ${tokens.take()}`;
    if (!COMPARISONS.has(tokens.peek())) return undefined;
    if (!tokens.accept("is")) return tokens.take();
    return tokens.accept("not") ? "!=" : "==";
  }

  /** `1 < x < 5` is two comparisons. */
  private comparison(): Term {
    const sum = (): Term =>
      this.chain(["+", "-"], () => this.chain(["*", "/", "//", "%"], () => this.signed()));
    let left = sum();
    const tests: Term[] = [];
    for (let operator = this.comparator(); operator; operator = this.comparator()) {
      const right = sum();
      tests.push(operate(operator, left, right));
      left = right;
    }
    return tests.length > 0 ? tests.reduce((all, test) => operate("and", all, test)) : left;
  }

  private signed(): Term {
    if (this.tokens.accept("+")) return this.signed();
    if (!this.tokens.accept("-")) return this.postfix();
    const operand = plain(this.signed());
    return operand.kind === "value" ? literal(0 - Number(operand.value)) : { kind: "negate", operand };
  }

  private postfix(): Term {
    const { tokens, scope } = this;
    let term = this.atom();
    for (;;) {
      if (tokens.accept(".")) {
        const name = tokens.take();
        term = tokens.accept("(") ? scope.method(term, name, this.arguments()) : scope.attribute(term, name);
      } else if (tokens.accept("[")) {
        // In a line's text, a key has no quotation marks.
        const isBareKey = term.kind === "dict" && tokens.peek(1) === "]" && term.entries.has(tokens.peek());
        term = member(term, isBareKey ? literal(tokens.take()) : this.read());
        tokens.expect("]");
      } else {
        return term;
      }
    }
  }

  private string(token: string): Term {
    const text = pythonString(token);
    if (!/^\w?f/i.test(token)) return literal(text);
    return fillIn(text, /\{([^{}]*)\}/, (inside) => readTerm(inside, this.scope));
  }

  private entry(): [string, Term] {
    const key = String(constantOf(this.read()));
    this.tokens.expect(":");
    return [key, this.read()];
  }

  private bracketed(): Term {
    const { tokens } = this;
    if (tokens.accept(")")) return { kind: "list", items: [] };
    const first = this.read();
    if (tokens.accept(")")) return first;
    tokens.expect(",");
    return { kind: "list", items: [first, ...tokens.list(")", () => this.read())] };
  }

  private atom(): Term {
    const { tokens } = this;
    const token = tokens.take();
    if (IS_STRING.test(token)) {
      let text = this.string(token);
      while (IS_STRING.test(tokens.peek())) text = operate("+", text, this.string(tokens.take()));
      return text;
    }
    if (/^\.?\d/.test(token)) return literal(Number(token));
    if (CONSTANTS.has(token)) return literal(CONSTANTS.get(token)!);
    if (token === "(") return this.bracketed();
    if (token === "[") return { kind: "list", items: tokens.list("]", () => this.read()) };
    if (token === "{") return { kind: "dict", entries: new Map(tokens.list("}", () => this.entry())) };
    if (!IS_NAME.test(token)) throw new Unconvertible();
    return tokens.accept("(") ? this.scope.call(token, this.arguments()) : this.scope.name(token);
  }
}

export function readTerm(source: string, scope: Scope): Term {
  const reader = new ExpressionReader(source, scope);
  return reader.tokens.finish(reader.read());
}

/** Reads a list of arguments, given without its brackets. */
export function readArguments(source: string, scope: Scope): Arguments {
  const reader = new ExpressionReader(`${source})`, scope);
  return reader.tokens.finish(reader.arguments());
}
