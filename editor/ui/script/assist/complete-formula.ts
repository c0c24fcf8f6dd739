import { FILTERS, FUNCTION_SUMMARIES } from "#compiler";
import { ownWordsOf } from "#edits";
import { NAME_PATTERN, PRONOUN_FORMS, foldName, type Character, type Variable } from "#schemas";
import * as suggest from "./suggestions.ts";
import type { Knowledge, Suggestion } from "./suggestions.ts";

const PATH = `${NAME_PATTERN}(?:\\.${NAME_PATTERN})*`;
const MEMBER = new RegExp(`(${PATH})\\.$`, "u");
const COMPARED = new RegExp(`(${PATH})\\s*(?:[=!<>]=|[<>=])\\s*$`, "u");
const AFTER_VALUE = /[\p{L}\p{M}\p{N}_)"]\s+$/u;
const AFTER_KEYWORD = /(?:^|[\s(])(?:and|or|not|if)\s+$/i;

/** Every character has the same stats, so any of them will do for `char`. */
function ownerOf({ declarations: { cast } }: Knowledge, name: string): Character | undefined {
  return foldName(name) === "char" ? [...cast.values()][0] : cast.get(foldName(name));
}

function variableAt(known: Knowledge, path: string): Variable | undefined {
  const [first = "", second] = path.split(".");
  const name = second === undefined ? first : `${ownerOf(known, first)?.id}.${second}`;
  return known.declarations.variables.get(foldName(name));
}

/** A variable, or a character and then one of their stats. `before` ends where the word being typed starts. */
export function completeVariable(known: Knowledge, before: string): Suggestion[] {
  const { declarations } = known;
  const path = MEMBER.exec(before)?.[1];
  if (path !== undefined) {
    const owner = ownerOf(known, path);
    return owner ? suggest.variables(declarations, owner) : [];
  }
  const partner = { label: "char", detail: "The scene's partner, or the speaker" };
  return [
    ...suggest.variables(declarations),
    ...suggest.characters(declarations),
    ...(declarations.cast.size > 0 ? [partner] : []),
  ];
}

function completeMember(known: Knowledge, before: string, path: string): Suggestion[] {
  if (/\.pronoun$/i.test(path)) return suggest.words(PRONOUN_FORMS);
  if (!ownerOf(known, path)) return [];
  const stats = completeVariable(known, before).filter(({ label }) => label !== "name");
  return [...stats, { label: "name" }, { label: "pronoun", insert: "pronoun.", goesOn: true }];
}

/** What may come next in an expression. `before` is the expression up to the word being typed. */
export function completeFormula(known: Knowledge, before: string): Suggestion[] {
  const isInText = before.replaceAll(/\\./g, "").split('"').length % 2 === 0;
  if (isInText || /\d\.$/.test(before.replaceAll(new RegExp(NAME_PATTERN, "gu"), "x"))) return [];
  if (before.includes("|")) return /\|\s*$/.test(before) ? suggest.explained(FILTERS) : [];
  if (/\bvisits\(\s*$/i.test(before)) return suggest.nodes(known);
  const path = MEMBER.exec(before)?.[1];
  if (path !== undefined) return completeMember(known, before, path);
  if (AFTER_VALUE.test(before) && !AFTER_KEYWORD.test(before)) return suggest.words(["and", "or"]);

  const compared = variableAt(known, COMPARED.exec(before)?.[1] ?? "");
  const own = compared ? suggest.words(ownWordsOf(compared), compared.name) : [];
  if (compared?.type === "one_of") return own;
  const truths = suggest.words(["true", "false", "not"]);
  const functions = suggest
    .explained(FUNCTION_SUMMARIES)
    .map((item) => ({ ...item, insert: `${item.label}(`, goesOn: true }));
  const values = [...completeVariable(known, before), ...functions];
  return compared?.type === "boolean" ? [...truths, ...values] : [...own, ...values, ...truths];
}
