import { MAX_DEPTH } from "./limits.ts";
import { Unreadable, attempt, failLimit, failSyntax, replaceFix } from "./problem.ts";
import { tokenize } from "./tokens.ts";
import type { Token } from "./tokens.ts";
import type { Formula, Operator, Problem, Word } from "./tree.ts";

const NOT_STRENGTH = 3;
const NEGATE_STRENGTH = 7;
const STRENGTHS = new Map<string, number>([
  ["or", 1],
  ["and", 2],
  ...["==", "!=", "<", "<=", ">", ">="].map((sign): [string, number] => [sign, 4]),
  ["+", 5],
  ["-", 5],
  ["*", 6],
  ["/", 6],
  ["%", 6],
]);

function asWord({ text, from, to }: Token): Word {
  return { text, from, to };
}

class FormulaReader {
  private readonly tokens: Token[];
  private index = 0;
  private depth = 0;

  constructor(tokens: Token[]) {
    this.tokens = tokens;
  }

  readAll(): Formula {
    const formula = this.read(0);
    const rest = this.peek();
    if (rest.kind !== "end") {
      failSyntax(`"${rest.text}" is left over. A sign or a word such as "and" is missing before it.`, rest);
    }
    return formula;
  }

  private peek(): Token {
    return this.tokens[this.index]!;
  }

  private accept(sign: string): boolean {
    if (this.peek().text !== sign) return false;
    this.index++;
    return true;
  }

  private read(weakest: number): Formula {
    if (++this.depth > MAX_DEPTH) failLimit(`Brackets can nest at most ${MAX_DEPTH} deep.`, this.peek());
    let left = this.readOperand();
    for (;;) {
      const operator = this.peek().text.toLowerCase();
      const strength = STRENGTHS.get(operator) ?? 0;
      if (strength <= weakest) break;
      this.index++;
      const right = this.read(strength);
      left = { kind: "binary", operator: operator as Operator, left, right, from: left.from, to: right.to };
    }
    this.depth--;
    return left;
  }

  private readOperand(): Formula {
    const token = this.peek();
    const { from, to } = token;
    if (token.kind === "end") {
      const last = this.tokens[this.index - 1];
      failSyntax(
        last ? `Something is missing after "${last.text}".` : "An expression is missing here.",
        last ?? token,
      );
    }
    this.index++;
    if (token.kind === "number") return readNumber(token);
    if (token.kind === "string") {
      return { kind: "literal", value: token.text.slice(1, -1).replaceAll(/\\(.)/gu, "$1"), from, to };
    }
    const keyword = token.text.toLowerCase();
    if (keyword === "true" || keyword === "false")
      return { kind: "literal", value: keyword === "true", from, to };
    if (keyword === "not" || keyword === "-") {
      const operand = this.read(keyword === "not" ? NOT_STRENGTH : NEGATE_STRENGTH);
      return { kind: keyword === "not" ? "not" : "negate", operand, from, to: operand.to };
    }
    if (keyword === "(") {
      const inner = this.read(0);
      return { kind: "group", inner, from, to: this.close(token) };
    }
    if (token.kind !== "name" || STRENGTHS.has(keyword)) {
      failSyntax(`A name or a value is missing before "${token.text}".`, token);
    }
    return this.peek().text === "(" ? this.readCall(token) : this.readPath(token);
  }

  private readCall(name: Token): Formula {
    const bracket = this.tokens[this.index++]!;
    const args: Formula[] = [];
    if (this.peek().text !== ")") {
      do args.push(this.read(0));
      while (this.accept(","));
    }
    return { kind: "call", name: asWord(name), args, from: name.from, to: this.close(bracket) };
  }

  private readPath(first: Token): Formula {
    const parts = [asWord(first)];
    while (this.accept(".")) {
      const part = this.peek();
      if (part.kind !== "name") failSyntax("A name is missing after the dot.", this.tokens[this.index - 1]!);
      this.index++;
      parts.push(asWord(part));
    }
    return { kind: "path", parts, from: first.from, to: parts.at(-1)!.to };
  }

  private close(bracket: Token): number {
    const token = this.peek();
    if (this.accept(")")) return token.to;
    const fixes = token.kind === "end" ? [replaceFix("Close it at the end", token, ")")] : [];
    return failSyntax("This bracket is never closed.", bracket, fixes);
  }
}

function readNumber({ text, from, to }: Token): Formula {
  const value = Number(text);
  if (value > Number.MAX_SAFE_INTEGER)
    failLimit("This number is too large to count with exactly.", { from, to });
  return { kind: "literal", value, decimal: text.includes("."), from, to };
}

export function readFormula(source: string, from: number, to: number): Formula {
  return new FormulaReader(tokenize(source, from, to)).readAll();
}

/** Reads a text that is one expression. */
export function parseFormula(text: string): { formula?: Formula; problem?: Problem } {
  const result = attempt(() => readFormula(text, 0, text.length));
  return result instanceof Unreadable ? { problem: result.problem } : { formula: result };
}
