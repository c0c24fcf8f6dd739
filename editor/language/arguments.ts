import { NAME_PATTERN } from "#schemas";
import type { Range } from "#schemas";
import type { Directive, Parameter } from "./directive.ts";
import { readFormula } from "./formula.ts";
import { advice, failSyntax, listWithOr, spellingFixes } from "./problem.ts";
import type { ProblemFix } from "./problem.ts";
import { readProse } from "./prose.ts";
import { matchWord, trimRange, wordAt } from "./scan.ts";
import type { Argument, DirectiveStatement, Word } from "./tree.ts";

const NAME = new RegExp(`^${NAME_PATTERN}(?![^\\s(])`, "u");
const PATH = new RegExp(`^${NAME_PATTERN}(?:\\.${NAME_PATTERN})*`, "u");
const BRACKETED = new RegExp(`^\\(\\s*${NAME_PATTERN}\\s*\\)`, "u");
const NUMBER = /^-?\d+(?:\.\d+)?(?!\S)/;
const QUOTED = /^"[^"]+"/;
const UNSPACED = /^\S+/;
const KEYWORD = /^(?:[-+]?=(?!=)|\S+)/;

interface Read {
  argument: Argument;
  /** Where reading goes on, after any closing bracket or quotation mark. */
  next: number;
}

function plain(word: Word | undefined): Read | undefined {
  return word && { argument: { kind: "word", text: word.text, from: word.from, to: word.to }, next: word.to };
}

function unwrapped(source: string, word: Word | undefined): Read | undefined {
  if (!word) return undefined;
  const inner = wordAt(source, trimRange(source, word.from + 1, word.to - 1));
  return { argument: { kind: "word", ...inner }, next: word.to };
}

/** Any space parts arguments, also a no-break or a wide one, as it does for the patterns above. */
function restFrom(source: string, from: number, end: number): Range {
  return trimRange(source, matchWord(/^\s+/, source, from, end)?.to ?? from, end);
}

function readArgument(parameter: Parameter, source: string, { from, to }: Range): Read | undefined {
  if (from === to) return undefined;
  const match = (pattern: RegExp): Word | undefined => matchWord(pattern, source, from, to);
  switch (parameter.type) {
    case "formula":
      return { argument: { kind: "formula", formula: readFormula(source, from, to), from, to }, next: to };
    case "prose":
      return { argument: { kind: "prose", ...readProse(source, from, to) }, next: to };
    case "word": {
      const word = match(KEYWORD)!;
      const text = word.text.toLowerCase();
      return parameter.words.includes(text) ? plain({ text, from: word.from, to: word.to }) : undefined;
    }
    case "number":
      return plain(match(NUMBER));
    case "variable":
      return plain(match(PATH));
    case "asset":
      return unwrapped(source, match(QUOTED)) ?? plain(match(UNSPACED));
    case "expression":
      return unwrapped(source, match(BRACKETED)) ?? plain(match(NAME));
    default:
      return plain(match(NAME));
  }
}

function keywordsOf(parameters: readonly Parameter[]): string[] {
  return parameters.flatMap((parameter) => [
    ...(parameter.type === "word" ? parameter.words : []),
    ...(parameter.lead ? [parameter.lead] : []),
  ]);
}

function describe(parameter: Parameter): string {
  if (parameter.type === "word") return `one of ${listWithOr(parameter.words)}`;
  if (parameter.type === "number") return "a number";
  if (parameter.type === "formula" || parameter.type === "prose") return `a ${parameter.label.toLowerCase()}`;
  return `the name of the ${parameter.label.toLowerCase()}`;
}

function keywordFixes(word: Word, keywords: readonly string[]): ProblemFix[] {
  if (keywords.includes(word.text)) return [];
  // "+" is as near to "=" as to "+=", and means the second.
  const completed = keywords.filter((keyword) => keyword === `${word.text}=`);
  return spellingFixes(word, completed.length > 0 ? completed : keywords);
}

/** Reads what follows a directive's name, as its declaration lays out. */
export function readArguments(
  directive: Directive,
  source: string,
  name: Range,
  end: number,
): DirectiveStatement["args"] {
  const args: DirectiveStatement["args"] = {};
  let rest = restFrom(source, name.to, end);
  const nextWord = (): Word | undefined => matchWord(UNSPACED, source, rest.from, rest.to);
  const fail = (cause: string, place: Range): never => {
    const word = nextWord();
    const fixes = word ? keywordFixes(word, keywordsOf(directive.parameters)) : [];
    return failSyntax(cause, place, [...fixes, advice(`Write it like this: ${directive.example}`)]);
  };

  for (const [index, parameter] of directive.parameters.entries()) {
    const word = parameter.optional ? nextWord() : undefined;
    const folded = word?.text.toLowerCase() ?? "";
    const hasLead = folded === parameter.lead;
    // In `@show mara left`, "left" is the position and not an expression.
    if (word && !hasLead && keywordsOf(directive.parameters.slice(index + 1)).includes(folded)) continue;
    if (word && hasLead) rest = restFrom(source, word.to, end);

    const read = readArgument(parameter, source, rest);
    if (read) {
      args[parameter.name] = read.argument;
      rest = restFrom(source, read.next, end);
    } else if (!parameter.optional || hasLead) {
      fail(`@${directive.name} needs ${describe(parameter)} here.`, nextWord() ?? word ?? name);
    }
  }
  if (rest.from < rest.to) fail(`@${directive.name} cannot use "${source.slice(rest.from, rest.to)}".`, rest);
  return args;
}
