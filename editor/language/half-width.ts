const LOOK_ALIKES = /[\uFF01-\uFF5E\u3000\u00A0]/g;

/**
 * Turns the wide signs, digits, letters and spaces of an East Asian input method into ASCII, and keeps every offset.
 * A word processor's no-break space goes the same way. Normalising the whole text would also turn "10²" into "102".
 */
export function toHalfWidth(text: string): string {
  return text.replaceAll(LOOK_ALIKES, (character) => character.normalize("NFKC"));
}
