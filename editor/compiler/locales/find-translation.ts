import { listWithOr } from "#language";
import { PSEUDO_LANGUAGE, canonicalLanguage, localise, pseudoTranslation } from "#schemas";
import type { PluginInput, Program, Translation } from "#schemas";

type Project = Pick<PluginInput, "program" | "translations">;

/** The source's own language needs none. It throws for a language that the project lacks. */
export function findTranslation({ program, translations }: Project, name?: string): Translation | undefined {
  const source = canonicalLanguage(program.language) ?? program.language;
  const language = name === undefined ? source : (canonicalLanguage(name) ?? name);
  const translation = translations.find((known) => known.language === language);
  if (translation || language === source) return translation;
  if (language === PSEUDO_LANGUAGE || language.toLowerCase() === "pseudo") return pseudoTranslation(program);
  const known = new Set([source, ...translations.map((other) => other.language), "pseudo"]);
  throw new Error(`The project has no locale "${name}". Choose ${listWithOr([...known])}.`);
}

export function inLanguage(project: Project, name?: string): Program {
  return localise(project.program, findTranslation(project, name));
}
