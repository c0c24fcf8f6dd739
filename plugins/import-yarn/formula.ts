import { TokenReader, Unconvertible, binary, literal } from "#importing";
import type { Expression } from "#importing";

/** What the names in an expression mean. Each throws `Unconvertible` for one that it cannot give. */
export interface Meanings {
  variable(name: string): Expression;
  /** `type` is empty in the short form, `.Apple`. */
  enumCase(type: string, name: string): Expression;
  call(name: string, args: Expression[]): Expression;
}

type Operator = (Expression & { kind: "binary" })["operator"] | "xor";

const TOKEN = /\d+(?:\.\d+)?|"(?:[^"\\]|\\.)*"|\$?[\p{L}_][\p{L}\p{M}\p{N}_]*|&&|\|\||[=!<>]=|\S/gu;
const NAME = /^[\p{L}_]/u;

/** From the weakest to the strongest, each operator with its spellings. "and" is no stronger than "or". */
const LEVELS: Partial<Record<Operator, string>>[] = [
  { and: "and &&", or: "or ||", xor: "xor ^" },
  { "==": "== is eq", "!=": "!= neq" },
  { "<": "< lt", "<=": "<= lte", ">": "> gt", ">=": ">= gte" },
  { "+": "+", "-": "-" },
  { "*": "*", "/": "/", "%": "%" },
];
const OPERATORS = new Map(
  LEVELS.flatMap((level, index) =>
    Object.entries(level).flatMap(([operator, spellings]) =>
      spellings
        .split(" ")
        .map((word) => [word, { operator: operator as Operator, strength: index + 1 }] as const),
    ),
  ),
);

class FormulaReader {
  readonly tokens: TokenReader;
  private readonly meanings: Meanings;

  constructor(source: string, meanings: Meanings) {
    this.tokens = new TokenReader(source, TOKEN);
    this.meanings = meanings;
  }

  read(weakest = 0): Expression {
    let left = this.operand();
    for (;;) {
      const found = OPERATORS.get(this.tokens.peek());
      if (!found || found.strength <= weakest) return left;
      this.tokens.take();
      left = binary(found.operator === "xor" ? "!=" : found.operator, left, this.read(found.strength));
    }
  }

  args(): Expression[] {
    return this.tokens.list(")", () => this.read());
  }

  private operand(): Expression {
    const token = this.tokens.take();
    if (/^\d/.test(token)) return literal(Number(token));
    if (/^"./.test(token)) return literal(token.slice(1, -1).replaceAll(/\\(["\\])/g, "$1"));
    if (token === "true" || token === "false") return literal(token === "true");
    if (/^\$./.test(token)) return this.meanings.variable(token.slice(1));
    if (token === "!" || token === "not") return { kind: "not", operand: this.operand() };
    if (token === ".") return this.meanings.enumCase("", this.tokens.take());
    if (token === "-") {
      const operand = this.operand();
      return operand.kind === "value" ? literal(0 - Number(operand.value)) : { kind: "negate", operand };
    }
    if (token === "(") {
      const inner = this.read();
      this.tokens.expect(")");
      return inner;
    }
    if (!NAME.test(token)) throw new Unconvertible();
    if (this.tokens.accept("(")) return this.meanings.call(token, this.args());
    this.tokens.expect(".");
    return this.meanings.enumCase(token, this.tokens.take());
  }
}

export function readFormula(source: string, meanings: Meanings): Expression {
  const reader = new FormulaReader(source, meanings);
  return reader.tokens.finish(reader.read());
}

/** Reads `name(a, b)` without giving the name a meaning. */
export function readCall(source: string, meanings: Meanings): { name: string; args: Expression[] } {
  const reader = new FormulaReader(source, meanings);
  const name = reader.tokens.take();
  reader.tokens.expect("(");
  return reader.tokens.finish({ name, args: reader.args() });
}

/** Yarn prefers the condition with more parts: one, and one more for each logical operator. */
export function complexityOf(source: string): number {
  const isLogical = (token: string): boolean =>
    token === "!" || token === "not" || OPERATORS.get(token)?.strength === 1;
  return 1 + (source.match(TOKEN) ?? []).filter(isLogical).length;
}
