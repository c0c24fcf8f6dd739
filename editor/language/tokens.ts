import { NAME_PATTERN } from "#schemas";
import { toHalfWidth } from "./half-width.ts";
import { MAX_FORMULA_TOKENS } from "./limits.ts";
import { failLimit, failSyntax, replaceFix } from "./problem.ts";
import type { Word } from "./tree.ts";

export interface Token extends Word {
  kind: "number" | "string" | "name" | "sign" | "end";
}

const TOKEN = new RegExp(
  `(\\d+(?:\\.\\d+)?)|("(?:[^"\\\\]|\\\\.)*")|(${NAME_PATTERN})|(&&|\\|\\||===|=>|=<|<>|[=!<>]=|\\S)`,
  "gu",
);
const SIGNS = new Set("== != < <= > >= + - * / % ( ) , .".split(" "));

/** What people bring from other languages, and what this one says instead. */
const HABITS = new Map([
  ["=", "=="],
  ["===", "=="],
  ["&&", "and"],
  ["&", "and"],
  ["||", "or"],
  ["!", "not "],
  ["=>", ">="],
  ["=<", "<="],
  ["<>", "!="],
  ["≥", ">="],
  ["≤", "<="],
  ["“", '"'],
  ["”", '"'],
  ["'", '"'],
]);

function refuse(sign: Word): never {
  if (sign.text === '"') failSyntax("This text has no closing quotation mark.", sign);
  const narrow = toHalfWidth(sign.text);
  const isWide = narrow !== sign.text;
  const meant = isWide ? narrow : HABITS.get(sign.text);
  const fixes = meant ? [replaceFix(`Write ${meant.trim()} instead`, sign, meant)] : [];
  failSyntax(
    `The ${isWide ? "full-width " : ""}sign ${sign.text} has no meaning in an expression.`,
    sign,
    fixes,
  );
}

function kindOf(match: RegExpMatchArray): Token["kind"] {
  if (match[1]) return "number";
  if (match[2]) return "string";
  return match[3] ? "name" : "sign";
}

/** The last token is always "end". */
export function tokenize(source: string, from: number, to: number): Token[] {
  const text = source.slice(from, to);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const start = from + match.index;
    const token = { kind: kindOf(match), text: match[0], from: start, to: start + match[0].length };
    if (token.kind === "sign" && !SIGNS.has(token.text)) refuse(token);
    if (tokens.push(token) > MAX_FORMULA_TOKENS) {
      failLimit(`An expression can have at most ${MAX_FORMULA_TOKENS} parts.`, { from, to });
    }
  }
  tokens.push({ kind: "end", text: "", from: to, to });
  return tokens;
}

/** The offset after the quoted text that opens at `quote`, or after that mark alone if it never closes. */
export function skipQuoted(source: string, quote: number, to: number): number {
  for (let index = quote + 1; index < to; index++) {
    if (source[index] === "\\") index++;
    else if (source[index] === '"') return index + 1;
  }
  return quote + 1;
}
