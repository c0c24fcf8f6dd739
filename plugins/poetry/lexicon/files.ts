import { comparePaths } from "#schemas";

export const TASTES_FILE = "tables/tastes.csv";
export const COMBOS_FILE = "tables/combos.csv";
export const RULES_FILE = "tables/scoring.csv";
export const STARTER_FILE = "words/starter.csv";

export type Texts = ReadonlyMap<string, string>;

export function isWordSheet(path: string): boolean {
  return /^words\/.+\.csv$/i.test(path);
}

export function wordSheetsIn(texts: Texts): string[] {
  return [...texts.keys()].filter(isWordSheet).sort(comparePaths);
}

/** A pack is a word sheet, named by its file. */
export function packOf(path: string): string {
  return path.slice("words/".length, -".csv".length);
}

export function isPackName(name: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{N} _-]{0,60}$/u.test(name);
}

/** The path as the project spells it, or as given if there is no such file. */
export function spellPath(texts: Texts, path: string): string {
  if (texts.has(path)) return path;
  return [...texts.keys()].find((known) => known.toLowerCase() === path.toLowerCase()) ?? path;
}
