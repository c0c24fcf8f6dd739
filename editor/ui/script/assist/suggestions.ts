import type { Declarations } from "#compiler";
import type { Names } from "#edits";
import { DIRECTIVES, type AssetFolder } from "#language";
import type { Character, Program } from "#schemas";
import { describeCharacter, describeDirective, describeVariable, typeOf } from "./describe.ts";

/** What completion and hover need of the compiled project. */
export type Knowledge = Names & { assets: Program["assets"]; files: readonly string[] };

export interface Suggestion {
  label: string;
  /** The label, unless given. */
  insert?: string;
  detail?: string;
  /** Markdown. */
  about?: string;
  /** More has to follow it, so the list opens again. */
  goesOn?: boolean;
}

export const MODIFIERS = {
  if: "Plays or shows this only when the condition holds.",
  once: "Plays or shows this only the first time.",
  locked: "Shows this option greyed when its `@if` fails.",
};

export function words(list: readonly string[], detail?: string): Suggestion[] {
  return list.map((label) => ({ label, detail }));
}

export function explained(summaries: Record<string, string>): Suggestion[] {
  return Object.entries(summaries).map(([label, about]) => ({
    label,
    about,
    detail: about.replaceAll("`", ""),
  }));
}

export function directives({ dialect }: Declarations, isInHeader: boolean): Suggestion[] {
  return [...DIRECTIVES.values(), ...(dialect.directives?.values() ?? [])]
    .filter(({ role }) => isInHeader || role !== "header")
    .map((directive) => {
      const goesOn = directive.parameters.length > 0;
      const { name, label } = directive;
      return {
        label: name,
        insert: goesOn ? `${name} ` : name,
        detail: label,
        about: describeDirective(directive),
        goesOn,
      };
    });
}

export function modifiers({ optionKinds }: Declarations, isOption: boolean): Suggestion[] {
  const own = explained(MODIFIERS)
    .filter(({ label }) => isOption || label !== "locked")
    .map((item) => (item.label === "if" ? { ...item, insert: "if ", goesOn: true } : item));
  const kinds = [...optionKinds.values()].map(({ id, label }) => ({ label: id, detail: label }));
  return isOption ? [...own, ...kinds] : own;
}

export function nodes(known: Knowledge): Suggestion[] {
  return [...known.nodes.values()].map(({ name, title, kind }) => ({ label: name, detail: title ?? kind }));
}

export function pools(known: Knowledge): Suggestion[] {
  return words([...new Set([...known.nodes.values()].flatMap((node) => node.pools))], "pool");
}

export function characters({ cast }: Declarations): Suggestion[] {
  return [...cast.values()].map((character) => ({
    label: character.id,
    detail: character.name,
    about: describeCharacter(character),
  }));
}

/** The project's own variables, or one character's. */
export function variables(declarations: Declarations, owner?: Character): Suggestion[] {
  return [...declarations.variables.values()]
    .filter(({ character }) => character === owner?.id)
    .map((variable) => ({
      label: variable.name.split(".").at(-1)!,
      detail: typeOf(variable),
      about: describeVariable(variable, declarations),
    }));
}

export function assets(known: Knowledge, folder: AssetFolder): Suggestion[] {
  return Object.keys(known.assets)
    .filter((key) => key.startsWith(`${folder}/`))
    .map((key) => key.slice(folder.length + 1))
    .map((label) => ({ label, insert: /\s/.test(label) ? `"${label}"` : label }));
}

export function puzzles({ files }: Knowledge): Suggestion[] {
  return words(
    files.flatMap((file) => /^puzzles\/([^/]+)\.ya?ml$/i.exec(file)?.[1] ?? []),
    "puzzle",
  );
}
