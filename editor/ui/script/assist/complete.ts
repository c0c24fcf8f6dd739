import { DIRECTIVES, NODE_KINDS } from "#language";
import { NAME_PATTERN, foldName } from "#schemas";
import { completeArguments } from "./complete-arguments.ts";
import { completeFormula } from "./complete-formula.ts";
import * as suggest from "./suggestions.ts";
import type { Knowledge, Suggestion } from "./suggestions.ts";

export interface Caret {
  /** Its line up to the caret. */
  before: string;
  /** Only header lines lie between it and the "==" line. */
  isInHeader: boolean;
  /** The writer pressed Ctrl+Space. Without that, nothing is offered where prose may be meant. */
  isAsked: boolean;
}

export interface Completion {
  /** How much of the text before the caret a suggestion replaces. */
  typed: number;
  suggestions: Suggestion[];
}

const WORD = /[\p{L}\p{M}\p{N}_]*$/u;
/** Only so much is looked at, so that a key costs the same in a paragraph of any length. */
const LONGEST_WORD = 100;
const SPEAKER_BRACKET = new RegExp(`^(${NAME_PATTERN})\\s*\\(\\s*$`, "u");
const DIRECTIVE = /^@(else\s+if|\w+)\s(.*)$/i;
const MARKS = ["i]", "/i]", "b]", "/b]", "br]", "pause 300]", "speed 2]", "/speed]"];

function inBraces(known: Knowledge, inside: string): Suggestion[] {
  const phrase = inside.trim() === "" ? suggest.words(["if", "else", "end"], "Varies a phrase") : [];
  return [...completeFormula(known, inside), ...phrase];
}

function afterDirective(known: Knowledge, start: string): Suggestion[] {
  const [, name = "", rest = ""] = DIRECTIVE.exec(start) ?? [];
  const id = name.toLowerCase().replace(/\s+/, " ");
  const directive = DIRECTIVES.get(id) ?? known.declarations.dialect.directives?.get(id);
  return directive ? completeArguments(known, directive, rest) : [];
}

function inProse(known: Knowledge, start: string, isAsked: boolean): Suggestion[] {
  const { declarations } = known;
  const speaker = declarations.cast.get(foldName(SPEAKER_BRACKET.exec(start)?.[1] ?? ""));
  if (speaker) return speaker.expressions.map((label) => ({ label, insert: `${label}): ` }));
  if (!isAsked) return [];
  if (start.endsWith("[")) return suggest.words(MARKS);
  return start === ""
    ? suggest.characters(declarations).map((item) => ({ ...item, insert: `${item.label}: ` }))
    : [];
}

/** `start` is the line without its indent, up to the word being typed. */
function suggestionsAfter(known: Knowledge, start: string, { isInHeader, isAsked }: Caret): Suggestion[] {
  if (start.startsWith("//")) return [];
  if (start.startsWith("==")) return /^==\s+$/.test(start) ? suggest.words(NODE_KINDS) : [];
  if (start === "@") return suggest.directives(known.declarations, isInHeader);

  const unescaped = start.replaceAll(/\\./g, "__");
  const braces = unescaped.lastIndexOf("{{");
  if (braces > unescaped.lastIndexOf("}}")) return inBraces(known, start.slice(braces + 2));
  if (/\s@$/.test(unescaped)) return suggest.modifiers(known.declarations, /^\*\s/.test(start));
  const condition = unescaped.toLowerCase().lastIndexOf(" @if ");
  if (condition >= 0) return completeFormula(known, start.slice(condition + " @if ".length));

  if (/^->\s*$/.test(start))
    return [...suggest.nodes(known), { label: "ending", detail: "The ending that applies" }];
  return start.startsWith("@") ? afterDirective(known, start) : inProse(known, start, isAsked);
}

export function complete(known: Knowledge, caret: Caret): Completion {
  const line = caret.before.trimStart();
  const word = WORD.exec(line.slice(-LONGEST_WORD))![0];
  const isNumber = /^\d+$/.test(word);
  const start = line.slice(0, line.length - word.length);
  return {
    typed: word.length,
    suggestions: isNumber && !caret.isAsked ? [] : suggestionsAfter(known, start, caret),
  };
}
