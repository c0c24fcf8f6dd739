/** One of the V9938's 512 colours: three bits each of red, green and blue, so 0o742 is red 7, green 4, blue 2. */
export type Color = number;

/** The slots of the box and the menus. */
export const SLOT = { box: 0, dim: 1, accent: 2, text: 3 } as const;
export const INTERFACE_SLOTS = [0, 1, 2, 3];
export const WOOD_SLOTS = [4, 5, 6, 7];
export const SKY_SLOTS = [8, 9, 10, 11];
export const PORTRAIT_SLOTS = [12, 13, 14, 15];

export const DEFAULT_PALETTE: Color[] = [
  0o001, 0o334, 0o752, 0o777, 0o210, 0o321, 0o531, 0o642, 0o124, 0o246, 0o467, 0o667, 0o754, 0o533, 0o242,
  0o612,
];

export type Rgb = [red: number, green: number, blue: number];

export function toRgb(color: Color): Rgb {
  const channel = (shift: number): number => Math.round((((color >> shift) & 7) * 255) / 7);
  return [channel(6), channel(3), channel(0)];
}

/** The nearest colour to channels from 0 to 255. */
export function fromRgb(red: number, green: number, blue: number): Color {
  const level = (channel: number): number => Math.round((channel * 7) / 255);
  return (level(red) << 6) | (level(green) << 3) | level(blue);
}

export function toHex(color: Color): string {
  return `#${toRgb(color)
    .map((channel) => channel.toString(16).padStart(2, "0"))
    .join("")}`;
}

/** Reads "#rrggbb", "#rgb" or levels such as "742". A spreadsheet drops leading zeros, so "24" is "024". */
export function parseColor(text: string): Color | undefined {
  if (/^[0-7]{1,3}$/.test(text)) return Number.parseInt(text, 8);
  const digits = /^#[\da-f]{3}$/i.test(text) ? text.replaceAll(/\w/g, "$&$&") : text;
  if (!/^#[\da-f]{6}$/i.test(digits)) return undefined;
  const value = Number.parseInt(digits.slice(1), 16);
  return fromRgb(value >> 16, (value >> 8) & 255, value & 255);
}

/** How unlike two colours look. Whole numbers keep the result the same in every JavaScript engine. */
export function distance(a: Color, b: Color): number {
  const red = (a >> 6) - (b >> 6);
  const green = ((a >> 3) & 7) - ((b >> 3) & 7);
  const blue = (a & 7) - (b & 7);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}
