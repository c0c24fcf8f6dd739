import kana from "./kana.json" with { type: "json" };
import latin from "./latin.json" with { type: "json" };

/**
 * latin.json is the X11 font misc-fixed 6x10 (public domain). kana.json is from Misaki Gothic 2nd by Num Kadoma,
 * which is free to use, change and share. A glyph is ten rows in hexadecimal, with its left pixel in the top bit.
 */
export interface Font {
  /** In pixels. Kana need 8, so a Japanese game has wider cells. */
  cellWidth: 6 | 8;
  glyphs: ReadonlyMap<string, string>;
}

const LATIN: Font = { cellWidth: 6, glyphs: new Map(Object.entries(latin)) };
const JAPANESE: Font = { cellWidth: 8, glyphs: new Map(Object.entries({ ...latin, ...kana })) };

export function fontFor(language: string): Font {
  return /^ja(-|$)/i.test(language) ? JAPANESE : LATIN;
}

/** A character that the font lacks is drawn as "?". */
export function glyphRows({ glyphs }: Font, character: string): number[] {
  const rows = glyphs.get(character) ?? glyphs.get("?")!;
  return rows.match(/../g)!.map((row) => Number.parseInt(row, 16));
}

export function missingGlyphs({ glyphs }: Font, text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [];
  return [...new Set(text)].filter((character) => character !== "\n" && !glyphs.has(character));
}

export function isKana(character: string): boolean {
  return Object.hasOwn(kana, character);
}
