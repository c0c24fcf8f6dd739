import type { Program, Translation } from "#schemas";

/** The source's language first. */
export function languagesOf({ language, translations = [] }: Program): string[] {
  return [...new Set([language, ...translations.map((translation) => translation.language)])];
}

export function translationFor({ translations }: Program, language: string): Translation | undefined {
  return translations?.find((translation) => translation.language === language);
}

/** The player's own choice, else the first of the browser's languages that the game has, else the source's. */
export function preferredLanguage(offered: readonly string[], chosen: string | undefined): string {
  if (chosen !== undefined && offered.includes(chosen)) return chosen;
  const base = (tag: string): string | undefined => tag.split("-")[0];
  const matches = navigator.languages.flatMap(
    (wanted) =>
      offered.find((tag) => tag === wanted) ?? offered.find((tag) => base(tag) === base(wanted)) ?? [],
  );
  return matches[0] ?? offered[0]!;
}
