import { Canvas } from "../screen/canvas.ts";
import { HEIGHT, PORTRAIT_SIZE, WIDTH } from "../screen/layout.ts";
import { fontFor } from "../text/font.ts";
import {
  DEFAULT_PALETTE,
  INTERFACE_SLOTS,
  PORTRAIT_SLOTS,
  SKY_SLOTS,
  SLOT,
  WOOD_SLOTS,
  distance,
  fromRgb,
} from "./color.ts";
import type { Color } from "./color.ts";

export type PictureKind = "scene" | "portrait";

export interface Picture {
  /** A palette slot for each pixel. */
  pixels: Uint8Array;
  /** The slots that it sets while it is shown. Empty when the project has a palette table. */
  colors: (Color | undefined)[];
}

export const PICTURE_SIZES = {
  scene: { width: WIDTH, height: HEIGHT },
  portrait: { width: PORTRAIT_SIZE, height: PORTRAIT_SIZE },
};

const OWN_SLOTS = { scene: [...WOOD_SLOTS, ...SKY_SLOTS], portrait: PORTRAIT_SLOTS };
const CLEAR = 512;

function snap(rgba: Uint8Array): Uint16Array {
  const colors = new Uint16Array(rgba.length / 4);
  for (let index = 0, at = 0; index < colors.length; index++, at += 4)
    colors[index] = rgba[at + 3]! < 128 ? CLEAR : fromRgb(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!);
  return colors;
}

/** The colour of the picture that leaves the least error when it joins the given ones. */
function bestAddition(counts: ReadonlyMap<Color, number>, given: readonly Color[]): Color {
  const present = [...counts].map(([color, count]) => ({
    color,
    count,
    error: Math.min(...given.map((other) => distance(color, other))),
  }));
  let best = { color: 0, total: Infinity };
  for (const { color: candidate } of present) {
    let total = 0;
    for (const { color, count, error } of present)
      total += count * Math.min(error, distance(color, candidate));
    if (total < best.total) best = { color: candidate, total };
  }
  return best.color;
}

/** Fills a picture's own slots around the interface's fixed colours, then reconsiders each once. */
function pickColors(snapped: Uint16Array, slots: readonly number[]): (Color | undefined)[] {
  const counts = new Map<Color, number>();
  for (const color of snapped) if (color !== CLEAR) counts.set(color, (counts.get(color) ?? 0) + 1);
  const fixed = INTERFACE_SLOTS.map((slot) => DEFAULT_PALETTE[slot]!);
  const colors = DEFAULT_PALETTE.map((): Color | undefined => undefined);
  for (const slot of [...slots, ...slots]) {
    const others = colors.filter((color, index): color is Color => color !== undefined && index !== slot);
    colors[slot] = bestAddition(counts, [...fixed, ...others]);
  }
  return colors;
}

/**
 * Maps a picture of the right size to palette slots, without dithering. With a base palette a scene may use every
 * slot; a portrait keeps off the wood and the sky, which change with the hour, unless it has their very colour.
 */
export function convertPicture(rgba: Uint8Array, kind: PictureKind, base?: readonly Color[]): Picture {
  const snapped = snap(rgba);
  const colors = base ? [] : pickColors(snapped, OWN_SLOTS[kind]);
  const palette = base ?? DEFAULT_PALETTE.map((color, slot) => colors[slot] ?? color);
  const usable = [
    ...INTERFACE_SLOTS,
    ...OWN_SLOTS[kind],
    ...(base && kind === "scene" ? PORTRAIT_SLOTS : []),
  ];
  const slotOf = Array.from({ length: CLEAR }, (_, color) => {
    const nearest = usable.reduce((a, b) =>
      distance(color, palette[b]!) < distance(color, palette[a]!) ? b : a,
    );
    return palette[nearest] !== color && base?.includes(color) ? base.indexOf(color) : nearest;
  });
  return { pixels: Uint8Array.from(snapped, (color) => slotOf[color] ?? SLOT.box), colors };
}

/** A frame with the picture's name in it. */
export function placeholder(kind: PictureKind, label: string): Picture {
  const { width, height } = PICTURE_SIZES[kind];
  const canvas = new Canvas(width, height, fontFor("en"));
  canvas.panel({ x: 0, y: 0, width, height });
  const lines =
    kind === "scene" ? [label.slice(0, 40)] : label.split(/[ ()]+/, 2).map((word) => word.slice(0, 7));
  for (const [row, line] of lines.entries())
    canvas.write(line, width / 2 - line.length * 3, 13 + row * 12, SLOT.dim);
  return { pixels: canvas.pixels, colors: [] };
}
