import { CHARACTER_TRAITS, type Compilation } from "#compiler";
import { DIRECTIVES } from "#language";
import { foldName, isName, isReservedName } from "#schemas";
import type { Rename } from "#schemas";
import { ownWordsOf, ownerOfValue, splitMember } from "./members.ts";

export type RenameKind = Rename["kind"] | "value" | "expression";

/** What both the page's snapshot and the worker's project know. */
export type Names = Pick<Compilation, "declarations" | "nodes">;

/** These start a phrase in `{{ }}`, so a value of that name could not be shown. */
const PHRASE_WORDS = ["if", "else", "end"];

/** All the values of a value's variable, or all the expressions of an expression's character. */
export function siblingsOf(
  declarations: Names["declarations"],
  kind: RenameKind,
  name: string,
): string[] | undefined {
  if (kind === "expression") return declarations.cast.get(foldName(splitMember(name)[0]))?.expressions;
  const owner = ownerOfValue(declarations, name);
  return owner && ownWordsOf(owner);
}

/** The name as its declaration spells it, or undefined if there is none. */
export function declaredName(
  { declarations, nodes }: Names,
  kind: RenameKind,
  name: string,
): string | undefined {
  const id = foldName(name);
  if (kind === "scene") return nodes.get(id)?.name;
  if (kind === "character") return declarations.cast.get(id)?.id;
  if (kind === "value" || kind === "expression") {
    const word = splitMember(id)[1];
    return siblingsOf(declarations, kind, id)?.find((known) => foldName(known) === word);
  }
  const group = declarations.settings[kind === "stat" ? "stats" : "variables"];
  return Object.keys(group ?? {}).find((key) => foldName(key) === id);
}

/** The words that a directive would read in place of an optional character, as in `@hide fade`. */
function wordsInPlaceOfCharacter(): string[] {
  return [...DIRECTIVES.values()]
    .filter(({ parameters }) => parameters.some(({ type, optional }) => type === "character" && optional))
    .flatMap(({ parameters }) => parameters)
    .flatMap((parameter) => [parameter.lead ?? "all", ...(parameter.type === "word" ? parameter.words : [])]);
}

/** The words that a directive would read in place of an optional expression, as in `@show mara at left`. */
function wordsAfterCharacter(): string[] {
  return [...DIRECTIVES.values()]
    .filter(({ parameters }) => parameters.some(({ type }) => type === "expression"))
    .flatMap(({ parameters }) => parameters.flatMap(({ lead }) => lead ?? []));
}

function isLanguageWord(kind: RenameKind, id: string): boolean {
  if (kind === "expression") return wordsAfterCharacter().includes(id);
  if (isReservedName(id)) return true;
  if (kind === "stat") return CHARACTER_TRAITS.includes(id);
  if (kind === "character" && wordsInPlaceOfCharacter().includes(id)) return true;
  return kind !== "scene" && PHRASE_WORDS.includes(id);
}

function findClash(names: Names, kind: RenameKind, from: string, name: string): string | undefined {
  const isMember = kind === "value" || kind === "expression";
  const sibling = isMember && declaredName(names, kind, `${splitMember(from)[0]}.${name}`);
  if (sibling) return `"${sibling}" is already there.`;
  if (kind === "expression") return undefined;
  // In an expression, one bare word could be a variable, a character or a value.
  const rivals: RenameKind[] =
    kind === "variable" || kind === "character" || kind === "value" ? ["variable", "character"] : [kind];
  for (const rival of rivals) {
    const taken = declaredName(names, rival, name);
    if (taken !== undefined) return `There is already a ${rival} called "${taken}".`;
  }
  const variables = kind === "variable" ? [...names.declarations.variables.values()] : [];
  const owner = variables.find((variable) => ownWordsOf(variable).map(foldName).includes(foldName(name)));
  return owner && `"${name}" is already a value of ${owner.name}.`;
}

/** Says why something cannot take a new name, if it cannot. It is quick enough to check a form as it is typed. */
export function newNameProblem(names: Names, kind: RenameKind, from: string, to: string): string | undefined {
  if (!isName(to))
    return `"${to}" cannot be a name: a name has only letters, digits and _, and starts with no digit.`;
  if (foldName(to) === foldName(splitMember(from)[1])) return undefined;
  if (isLanguageWord(kind, foldName(to))) return `"${to}" cannot be a name: it is a word of the language.`;
  return findClash(names, kind, from, to);
}
