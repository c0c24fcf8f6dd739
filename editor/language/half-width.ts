const FULL_WIDTH = /[\uFF01-\uFF5E\u3000]/g;

/**
 * Turns the wide signs, digits, letters and spaces of an East Asian input method into ASCII, and keeps every offset.
 * Normalising the whole text would also turn "10²" into "102".
 */
export function toHalfWidth(text: string): string {
  return text.replaceAll(FULL_WIDTH, (character) => character.normalize("NFKC"));
}
