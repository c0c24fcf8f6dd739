import { canonicalLanguage, languageName } from "#schemas";
import { simplify } from "../palette/rank.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
const REGIONAL = ["pt-BR", "es-419", "zh-Hans", "zh-Hant"];

/** Browsers have no list of languages, but they name every tag that they know. */
export function knownLanguages(): string[] {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const tags = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return [...tags.filter((tag) => canonicalLanguage(tag) === tag && names.of(tag)), ...REGIONAL];
}

/** The tag for "Spanish", "español" or "es". A name comes first, because "Lao" also looks like a tag. */
export function languageFrom(typed: string): string | undefined {
  const isNamed = (tag: string): boolean =>
    [languageName(tag, "en"), languageName(tag)].map(simplify).includes(simplify(typed));
  return knownLanguages().find(isNamed) ?? canonicalLanguage(typed);
}
