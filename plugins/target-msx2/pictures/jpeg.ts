import { orientation as readOrientation } from "exifr/dist/mini.esm.mjs";
import { decode } from "jpeg-js";

export interface Pixels {
  width: number;
  height: number;
  /** Four bytes a pixel. */
  data: Uint8Array;
}

/** The library's own bound would refuse a phone's photograph. The caller bounds the pixels. */
const MEMORY_IN_MB = 4096;

/** EXIF numbers the ways to store a picture from 1 to 8. From 5 on, its rows are stored as columns. */
function upright(stored: Pixels, orientation: number): Pixels {
  const isTransposed = orientation >= 5;
  const flipsX = [2, 3, 6, 7].includes(orientation);
  const flipsY = [3, 4, 7, 8].includes(orientation);
  const [width, height] = isTransposed ? [stored.height, stored.width] : [stored.width, stored.height];
  const source = new Uint32Array(stored.data.buffer);
  const turned = new Uint32Array(source.length);
  for (let y = 0; y < height; y++) {
    const row = flipsY ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = flipsX ? width - 1 - x : x;
      turned[y * width + x] = source[isTransposed ? column * height + row : row * width + column]!;
    }
  }
  return { width, height, data: new Uint8Array(turned.buffer) };
}

/** A JPEG's pixels, the way up that a browser shows them. */
export async function decodeJpeg(bytes: Uint8Array): Promise<Pixels> {
  const { width, height, data } = decode(bytes, { useTArray: true, maxMemoryUsageInMB: MEMORY_IN_MB });
  const orientation = (await readOrientation(bytes).catch(() => undefined)) ?? 1;
  const stored = { width, height, data };
  return orientation > 1 && orientation <= 8 ? upright(stored, orientation) : stored;
}
