import { comparePaths } from "./project-files.ts";
import type { ProjectFiles } from "./project-files.ts";

const LOCALE_FILE = /^locales\/([^/]+)\.csv$/i;
const RIGHT_TO_LEFT = new Set(["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"]);

/** "pt_br" gives "pt-BR". What is no language's tag, such as "japanese", gives undefined. */
export function canonicalLanguage(tag: string): string | undefined {
  const written = tag.trim().replaceAll("_", "-");
  if (!/^[a-z]{2,3}(-|$)/i.test(written)) return undefined;
  try {
    return Intl.getCanonicalLocales(written)[0];
  } catch {
    return undefined;
  }
}

export function localeFile(language: string): string {
  return `locales/${language}.csv`;
}

/** The language that a file translates into. It is null for a file in locales/ whose name is no language's tag. */
export function languageOfFile(path: string): string | null | undefined {
  const name = LOCALE_FILE.exec(path)?.[1];
  return name === undefined ? undefined : (canonicalLanguage(name) ?? null);
}

export function directionOf(language: string): "ltr" | "rtl" {
  const { script = "" } = new Intl.Locale(canonicalLanguage(language) ?? "en").maximize();
  return RIGHT_TO_LEFT.has(script) ? "rtl" : "ltr";
}

/** A language's name, in that language unless another is given. */
export function languageName(language: string, shownIn = language): string {
  const tag = canonicalLanguage(language);
  if (!tag) return language;
  return new Intl.DisplayNames(canonicalLanguage(shownIn), { type: "language" }).of(tag) ?? language;
}

/** The path of each locale, by its language. Of two files for one language, the first counts. */
export function localesIn({ texts }: Pick<ProjectFiles, "texts">): Map<string, string> {
  const locales = new Map<string, string>();
  for (const path of [...texts.keys()].filter((file) => LOCALE_FILE.test(file)).sort(comparePaths)) {
    const language = languageOfFile(path);
    if (language && !locales.has(language)) locales.set(language, path);
  }
  return locales;
}

export function notALanguage(written: string): string {
  return `"${written}" is not a language's tag. Write it as ja, de or pt-BR.`;
}
