import type { Directive, Parameter } from "#language";
import { foldName } from "#schemas";
import { completeFormula, completeVariable } from "./complete-formula.ts";
import * as suggest from "./suggestions.ts";
import type { Knowledge, Suggestion } from "./suggestions.ts";

function valuesOf(known: Knowledge, parameter: Parameter, typed: string[], before: string): Suggestion[] {
  const { declarations } = known;
  switch (parameter.type) {
    case "node":
      return suggest.nodes(known);
    case "pool":
      return suggest.pools(known);
    case "character":
      return suggest.characters(declarations);
    case "variable":
      return completeVariable(known, before);
    case "formula":
      return completeFormula(known, before);
    case "word":
      return suggest.words(parameter.words, parameter.label);
    case "expression":
      return suggest.words(
        declarations.cast.get(foldName(typed[0] ?? ""))?.expressions ?? [],
        parameter.label,
      );
    case "asset":
      return [
        ...suggest.assets(known, parameter.folder),
        ...suggest.words(parameter.allowsNone ? ["none"] : []),
      ];
    case "puzzle":
      return suggest.puzzles(known);
    default:
      return [];
  }
}

function takes(parameter: Parameter, word: string, later: readonly Parameter[]): boolean {
  const isKeyword = (other: Parameter): boolean => other.type === "word" && other.words.includes(word);
  if (!parameter.optional || isKeyword(parameter)) return true;
  return parameter.type !== "word" && !later.some((other) => other.lead === word || isKeyword(other));
}

/** What a directive's declaration allows next. `before` runs from its name to the word being typed. */
export function completeArguments(known: Knowledge, directive: Directive, before: string): Suggestion[] {
  const typed = before.toLowerCase().match(/(?:"[^"]*"|\S+)(?=\s)/g) ?? [];
  let open = directive.parameters;
  let hasLead = false;
  for (const word of typed) {
    const index = open.findIndex((next, at) => next.lead === word || takes(next, word, open.slice(at + 1)));
    const parameter = open[index];
    if (!parameter || parameter.type === "prose") return [];
    if (parameter.type === "formula") return completeFormula(known, before);
    hasLead = parameter.lead === word;
    open = open.slice(hasLead ? index : index + 1);
  }

  const isInBrackets = before.endsWith("(");
  const suggestions: Suggestion[] = [];
  for (const parameter of open) {
    const { lead, label } = parameter;
    if (lead && !hasLead) suggestions.push({ label: lead, insert: `${lead} `, detail: label, goesOn: true });
    else suggestions.push(...valuesOf(known, parameter, typed, before));
    if (hasLead || isInBrackets || !parameter.optional) break;
  }
  return suggestions;
}
