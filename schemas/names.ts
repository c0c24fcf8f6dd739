/** Letters of any script, digits and "_", not starting with a digit. */
export const NAME_PATTERN = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";

const WHOLE_NAME = new RegExp(`^${NAME_PATTERN}$`, "u");
const ALREADY_FOLDED = /^[a-z0-9_./]*$/;

const RESERVED = new Set("ending char poem or and not true false visits random min max".split(" "));

/** Two names are the same when their folded forms are: letter case and Unicode normal form do not count. */
export function foldName(name: string): string {
  if (ALREADY_FOLDED.test(name)) return name;
  // Going through capitals also joins forms such as "ß" and "ss", or the two small sigmas.
  return name.normalize("NFD").toUpperCase().toLowerCase().normalize("NFC");
}

export function isName(text: string): boolean {
  return WHOLE_NAME.test(text);
}

export function isReservedName(name: string): boolean {
  return RESERVED.has(foldName(name));
}
