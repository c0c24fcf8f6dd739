import { CHARACTER_TRAITS, type Compilation } from "#compiler";
import { DIRECTIVES } from "#language";
import { foldName, isName, isReservedName } from "#schemas";
import type { Rename, Variable } from "#schemas";

export type RenameKind = Rename["kind"];

/** What both the page's snapshot and the worker's project know. */
export type Names = Pick<Compilation, "declarations" | "nodes">;

/** These start a phrase in `{{ }}`, so a value of that name could not be shown. */
const PHRASE_WORDS = ["if", "else", "end"];

/** The name as its declaration spells it, or undefined if there is none. */
export function declaredName(
  { declarations, nodes }: Names,
  kind: RenameKind,
  name: string,
): string | undefined {
  const id = foldName(name);
  if (kind === "scene") return nodes.get(id)?.name;
  if (kind === "character") return declarations.cast.get(id)?.id;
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

function isLanguageWord(kind: RenameKind, id: string): boolean {
  if (isReservedName(id)) return true;
  if (kind === "stat") return CHARACTER_TRAITS.includes(id);
  if (kind === "character" && wordsInPlaceOfCharacter().includes(id)) return true;
  return kind !== "scene" && PHRASE_WORDS.includes(id);
}

/** The bare words that stand for a variable's values or levels. */
export function ownWordsOf(variable: Variable): string[] {
  if (variable.type === "one_of") return variable.values;
  return "levels" in variable ? (variable.levels ?? []).map(({ name }) => name) : [];
}

function findClash(names: Names, kind: RenameKind, name: string): string | undefined {
  // In an expression, one bare word could be a variable, a character or a value.
  const rivals: RenameKind[] =
    kind === "variable" || kind === "character" ? ["variable", "character"] : [kind];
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
  if (foldName(to) === foldName(from)) return undefined;
  if (isLanguageWord(kind, foldName(to))) return `"${to}" cannot be a name: it is a word of the language.`;
  return findClash(names, kind, to);
}
