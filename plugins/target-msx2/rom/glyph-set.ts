import type { Context } from "../code/context.ts";
import { FIRST_GLYPH, FIXED_GLYPHS } from "../code/format.ts";
import { ALPHABET } from "../limits.ts";
import { glyphRows } from "../text/font.ts";

/** The glyphs that a ROM uses, and the tables about them. */
export class GlyphSet {
  /** By code, from FIRST_GLYPH. */
  readonly characters: string[];
  /** Letters that a filter may meet in play, and whose other case is not one glyph of the font. */
  readonly caseless: string[];
  readonly #codes: Map<string, number>;
  readonly #context: Context;

  constructor(texts: readonly string[], context: Context) {
    const { uses, looseWords, font } = context;
    const typed = uses.typing ? ALPHABET : "";
    const loose = uses.filters ? [...new Set([...looseWords, typed].join(""))] : [];
    const casesOf = (letter: string): string[] => [
      letter.toUpperCase(),
      letter.toLowerCase(),
      letter.toUpperCase().toLowerCase(),
    ];
    const isDrawn = (character: string): boolean => font.glyphs.has(character);
    const used = new Set(FIXED_GLYPHS + typed);
    for (const text of [...texts, ...loose.flatMap(casesOf)])
      for (const character of text) used.add(character);
    this.characters = [...used].filter(isDrawn);
    this.caseless = loose.filter((letter) => isDrawn(letter) && !casesOf(letter).every(isDrawn));
    this.#codes = new Map([
      ["\n", 1],
      ...this.characters.map((glyph, index) => [glyph, FIRST_GLYPH + index] as const),
    ]);
    this.#context = context;
  }

  get lastCode(): number {
    return FIRST_GLYPH + this.characters.length - 1;
  }

  /** A missing glyph has been reported, and counts as a space so that the game can still be measured. */
  encode(text: string): number[] {
    return text.split("").map((character) => Math.min(255, this.#codes.get(character) ?? FIRST_GLYPH));
  }

  font(): number[] {
    return this.characters.flatMap((character) => glyphRows(this.#context.font, character));
  }

  /** For each code from 0: a letter's capital and its small form, or two zeros. */
  cases(): number[] {
    if (!this.#context.uses.filters) return [];
    return [...Array<string>(FIRST_GLYPH).fill(""), ...this.characters].flatMap((character) =>
      [character.toUpperCase(), character.toLowerCase()].map((form) =>
        /\p{L}/u.test(character) ? (this.#codes.get(form) ?? this.#codes.get(character)!) : 0,
      ),
    );
  }

  alphabet(): number[] {
    if (!this.#context.uses.typing) return [];
    return [
      ALPHABET.length,
      ...this.encode(ALPHABET).flatMap((code, index) => [ALPHABET.charCodeAt(index), code]),
    ];
  }
}
