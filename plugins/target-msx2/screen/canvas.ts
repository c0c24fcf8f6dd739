import { SLOT } from "../pictures/color.ts";
import { glyphRows } from "../text/font.ts";
import type { Font } from "../text/font.ts";
import type { Rect } from "./layout.ts";

/** Palette slots, one byte a pixel. */
export class Canvas {
  readonly pixels: Uint8Array;
  readonly width: number;
  readonly #font: Font;

  constructor(width: number, height: number, font: Font) {
    this.pixels = new Uint8Array(width * height);
    this.width = width;
    this.#font = font;
  }

  fill({ x, y, width, height }: Rect, slot: number): void {
    for (let row = y; row < y + height; row++)
      this.pixels.fill(slot, row * this.width + x, row * this.width + x + width);
  }

  panel(rect: Rect): void {
    this.fill(rect, SLOT.dim);
    this.fill({ x: rect.x + 2, y: rect.y + 2, width: rect.width - 4, height: rect.height - 4 }, SLOT.box);
  }

  paste(pixels: Uint8Array, { x, y, width, height }: Rect): void {
    for (let row = 0; row < height; row++)
      this.pixels.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * this.width + x);
  }

  write(text: string, x: number, y: number, slot: number): void {
    const { cellWidth } = this.#font;
    for (const [cell, character] of text.split("").entries()) {
      for (const [row, bits] of glyphRows(this.#font, character).entries()) {
        const start = (y + row) * this.width + x + cell * cellWidth;
        for (let column = 0; column < cellWidth; column++)
          this.pixels[start + column] = bits & (0x80 >> column) ? slot : SLOT.box;
      }
    }
  }
}
