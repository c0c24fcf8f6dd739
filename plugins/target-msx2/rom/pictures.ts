import { STRIP_SIZE } from "../code/format.ts";
import type { Color } from "../pictures/color.ts";
import type { Picture } from "../pictures/convert.ts";
import { packBlock } from "./lz.ts";

const packed = new WeakMap<Uint8Array, number[]>();

/** A run of palette slots, with each colour as the VDP takes it. */
export function packColors(firstSlot: number, colors: readonly Color[]): number[] {
  const bytes = colors.flatMap((color) => [((color >> 6) << 4) | (color & 7), (color >> 3) & 7]);
  return [2 * firstSlot, bytes.length, ...bytes];
}

/** Two pixels a byte, the left one in the high half. */
export function toVram(pixels: Uint8Array): Uint8Array {
  return new Uint8Array(pixels.length / 2).map(
    (_, index) => (pixels[2 * index]! << 4) | pixels[2 * index + 1]!,
  );
}

export function packPicture({ pixels, colors }: Picture): number[] {
  const known = packed.get(pixels);
  if (known) return known;
  const vram = toVram(pixels);
  const own = colors.filter((color) => color !== undefined);
  const parts = [
    packColors(
      Math.max(
        0,
        colors.findIndex((color) => color !== undefined),
      ),
      own,
    ),
  ];
  for (let start = 0; start < vram.length; start += STRIP_SIZE)
    parts.push(packBlock(vram.subarray(start, start + STRIP_SIZE)));
  packed.set(pixels, parts.flat());
  return packed.get(pixels)!;
}
