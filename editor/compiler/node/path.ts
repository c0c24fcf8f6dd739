import { listWithOr, spellingFixes } from "#language";
import type { Word } from "#language";
import { PRONOUN_FORMS, foldName } from "#schemas";
import type { Character, Range, Trait, Variable } from "#schemas";
import { addVariableFix } from "../declare/fixes.ts";
import { typeMismatch, unknownVariable } from "../diagnostics.ts";
import type { Scope } from "./scope.ts";
import { UNKNOWN, constant } from "./typed.ts";
import type { Type, Typed, Wanted } from "./typed.ts";

const STARTS: Partial<Record<Type, string>> = {
  boolean: "false",
  text: '""',
  decimal: "{ start: 0, decimal: true }",
};

function read(variable: Variable): Typed {
  return { expr: { kind: "variable", name: variable.name }, type: variable.type, variable };
}

function trait(character: Character, which: Trait): Typed {
  // As a plain read, so that the analysis sees what the name depends on.
  if (which === "name" && character.nameFrom !== undefined)
    return { expr: { kind: "variable", name: character.nameFrom }, type: "text", character };
  return { expr: { kind: "trait", character: character.id, trait: which }, type: "text", character };
}

function rangeOf(parts: Word[]): Range {
  return { from: parts[0]!.from, to: parts.at(-1)!.to };
}

/** One of a variable's own words: a value of its list, or one of its levels. */
function ownWord(text: string, variable: Variable | undefined): Typed | undefined {
  const folded = foldName(text);
  if (variable?.type === "one_of") {
    const value = variable.values.find((known) => foldName(known) === folded);
    return value === undefined ? undefined : { expr: constant(value), type: "one_of", variable };
  }
  const level =
    variable && "levels" in variable
      ? variable.levels?.find(({ name }) => foldName(name) === folded)
      : undefined;
  return level && { expr: constant(level.from), type: Number.isInteger(level.from) ? "whole" : "decimal" };
}

/** The id of a `Reference` to a list's value or a level. All characters share a stat's. */
export function valueId({ name, character }: Variable, word: string): string {
  return foldName(`${character === undefined ? name : `char${name.slice(character.length)}`}.${word}`);
}

export function readOwnWord(scope: Scope, word: Word, variable: Variable | undefined): Typed | undefined {
  const typed = ownWord(word.text, variable);
  if (typed) scope.refer("value", word, "read", valueId(variable!, word.text));
  return typed;
}

export function reportNotInList(scope: Scope, word: Word, variable: Variable & { type: "one_of" }): Typed {
  const cause = `${variable.name} can be ${listWithOr(variable.values)}, but not "${word.text}".`;
  scope.report(typeMismatch(cause), word, spellingFixes(word, variable.values));
  return UNKNOWN;
}

function reportUnknown(scope: Scope, word: Word, wanted: Wanted, character?: Character): Typed {
  const { declarations } = scope;
  const known = [...declarations.variables.values()]
    .filter((variable) => variable.character === character?.id)
    .map(({ name }) => (character ? name.slice(character.id.length + 1) : name));
  const levels = wanted.variable && "levels" in wanted.variable ? (wanted.variable.levels ?? []) : [];
  const start = STARTS[wanted.type ?? wanted.variable?.type ?? "whole"] ?? "0";
  const fixes = [
    ...spellingFixes(
      word,
      character ? [...known, "name", "pronoun"] : [...known, ...levels.map(({ name }) => name)],
    ),
    ...addVariableFix(declarations, character ? "stats" : "variables", word.text, start),
  ];
  const cause = character
    ? `Characters have no stat called "${word.text}".`
    : `No variable is called "${word.text}".`;
  scope.reportUnknown(unknownVariable(cause), word, fixes);
  return UNKNOWN;
}

function resolveName(scope: Scope, word: Word, wanted: Wanted, use: "read" | "write"): Typed {
  const { variables, cast } = scope.declarations;
  const id = foldName(word.text);
  const own = use === "read" ? ownWord(word.text, wanted.variable) : undefined;
  const variable = variables.get(id);
  // A number variable outranks a level of the same name; a list's value has nothing else that it could mean.
  if (own && (!variable || own.type === "one_of")) return readOwnWord(scope, word, wanted.variable)!;
  if (variable) {
    scope.refer("variable", word, use);
    return read(variable);
  }
  if (use === "read" && wanted.variable?.type === "one_of")
    return reportNotInList(scope, word, wanted.variable);
  if (use === "read" && (id === "char" || cast.has(id))) {
    const character = scope.character(word);
    return character ? trait(character, "name") : UNKNOWN;
  }
  for (const other of use === "read" ? variables.values() : []) {
    const value = other.type === "one_of" ? readOwnWord(scope, word, other) : undefined;
    if (value) return value;
  }
  scope.refer("variable", word, use);
  return reportUnknown(scope, word, wanted);
}

function resolvePronoun(scope: Scope, character: Character, parts: Word[]): Typed {
  const word = parts[2];
  const form = PRONOUN_FORMS.find((known) => known === word?.text.toLowerCase());
  if (form && parts.length === 3) return trait(character, form);
  const cause = `After "pronoun." comes ${listWithOr(PRONOUN_FORMS)}.`;
  scope.report(unknownVariable(cause), word ?? rangeOf(parts), word && spellingFixes(word, PRONOUN_FORMS));
  return UNKNOWN;
}

/** Gives a name such as `coins`, `mara.trust` or `char.pronoun.subject` its meaning. */
export function resolvePath(
  scope: Scope,
  parts: Word[],
  wanted: Wanted,
  use: "read" | "write" = "read",
): Typed {
  const { variables, cast } = scope.declarations;
  const [first, second] = parts as [Word, Word | undefined];
  if (!second) return resolveName(scope, first, wanted, use);

  const owner = foldName(first.text);
  if (owner !== "char" && !cast.has(owner)) {
    const text = parts.map((part) => part.text).join(".");
    const builtIn = variables.get(foldName(text));
    if (builtIn) return read(builtIn);
    const fixes = spellingFixes(
      { text, ...rangeOf(parts) },
      [...variables.values()].map(({ name }) => name),
    );
    scope.refer("character", first);
    scope.reportUnknown(
      unknownVariable(`No variable is called "${text}", and nobody in the cast "${first.text}".`),
      rangeOf(parts),
      fixes,
    );
    return UNKNOWN;
  }
  const character = scope.character(first);
  if (!character) return UNKNOWN;
  const member = foldName(second.text);
  if (member === "pronoun") return resolvePronoun(scope, character, parts);
  if (parts[2]) {
    scope.report(unknownVariable(`"${second.text}" has no part called "${parts[2].text}".`), parts[2]);
    return UNKNOWN;
  }
  if (member === "name" && (use === "read" || !character.player)) return trait(character, "name");
  scope.refer("stat", second, use);
  const stat = variables.get(`${foldName(character.id)}.${member}`);
  return stat ? read(stat) : reportUnknown(scope, second, wanted, character);
}

/** The variable that `@set` or `@ask` changes. */
export function resolveTarget(scope: Scope, word: Word, wanted: Wanted): Variable | undefined {
  let from = word.from;
  const parts = word.text.split(".").map((text) => {
    const part = { text, from, to: from + text.length };
    from = part.to + 1;
    return part;
  });
  const { type, variable } = resolvePath(scope, parts, wanted, "write");
  if (!variable && type !== "unknown")
    scope.report(typeMismatch(`"${word.text}" is not a variable, so it cannot be changed.`), word);
  return variable;
}
