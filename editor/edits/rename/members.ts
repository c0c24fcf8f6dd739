import { partsOf, expressionsOf, foldName } from "#schemas";
import type { Expr, Program, Variable } from "#schemas";
import { valueId, type Declarations } from "#compiler";

/** The bare words that stand for a variable's values or levels. */
export function ownWordsOf(variable: Variable): string[] {
  if (variable.type === "one_of") return variable.values;
  return "levels" in variable ? (variable.levels ?? []).map(({ name }) => name) : [];
}

/** A value or an expression is named after its owner: `weather.rain`, `mara.wary`. */
export function splitMember(name: string): [owner: string, word: string] {
  const dot = name.lastIndexOf(".");
  return [name.slice(0, Math.max(0, dot)), name.slice(dot + 1)];
}

/** Where project.yaml declares a variable or a stat. */
export function declarationOf({ name, character }: Variable): [group: "variables" | "stats", key: string] {
  return character === undefined ? ["variables", name] : ["stats", name.slice(character.length + 1)];
}

/** The variable of project.yaml that a value belongs to. A stat is `mood`, `char.mood` or `mara.mood`. */
export function ownerOfValue({ variables, settings }: Declarations, name: string): Variable | undefined {
  const owner = foldName(splitMember(name)[0]);
  const isItsStat = (variable: Variable): boolean =>
    variable.character !== undefined && foldName(declarationOf(variable)[1]) === splitMember(owner)[1];
  const variable = variables.get(owner) ?? [...variables.values()].find(isItsStat);
  if (!variable) return undefined;
  const [group, key] = declarationOf(variable);
  return Object.hasOwn(settings[group] ?? {}, key) ? variable : undefined;
}

/** The pairs of variables that a story compares, or copies from one to the other. */
function findPairs({ nodes }: Program): [string, string][] {
  const pairs: [string, string][] = [];
  const note = (left: Expr, right: Expr): void => {
    if (left.kind === "variable" && right.kind === "variable") pairs.push([left.name, right.name]);
  };
  for (const { code, when } of nodes) {
    const exprs = [...code.flatMap(expressionsOf).map(({ expr }) => expr), ...(when ? [when] : [])];
    for (const part of exprs.flatMap(partsOf)) if (part.kind === "binary") note(part.left, part.right);
    for (const op of code) if (op.op === "set") note({ kind: "variable", name: op.variable }, op.value);
  }
  return pairs;
}

/** The ids of a value in its own list, and in each list that has to keep in step with that one. */
export function linkedValues(program: Program, declarations: Declarations, name: string): string[] {
  const word = splitMember(name)[1];
  const owner = ownerOfValue(declarations, name)!;
  const idIn = (list: string): string | undefined => {
    const variable = declarations.variables.get(foldName(list));
    const hasIt = variable?.type === "one_of" && variable.values.map(foldName).includes(foldName(word));
    return hasIt ? valueId(variable, word) : undefined;
  };
  const pairs = owner.type === "one_of" ? findPairs(program).map((pair) => pair.map(idIn)) : [];
  const ids = new Set([valueId(owner, word)]);
  for (const id of ids) {
    for (const other of pairs.filter((pair) => pair.includes(id)).flat()) if (other) ids.add(other);
  }
  return [...ids];
}
