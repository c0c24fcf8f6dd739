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

/** Whether a sheet of that name stays inside words/, and can be a file on any system. */
export function isPackName(name: string): boolean {
  return name.split("/").every((part) => /^[\p{L}\p{N}][^\p{C}\\:*?"<>|]{0,60}$/u.test(part));
}

export const BAD_PACK_NAME =
  "A pack's name starts with a letter or a digit, and has none of \\ : * ? \" < > |.";

/** The path as the project spells it, or as given if there is no such file. */
export function spellPath(texts: Texts, path: string): string {
  if (texts.has(path)) return path;
  return [...texts.keys()].find((known) => known.toLowerCase() === path.toLowerCase()) ?? path;
}
