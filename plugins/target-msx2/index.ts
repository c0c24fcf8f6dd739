export { COLUMNS, OPTION_COLUMNS, ROWS, TARGET_ID } from "./limits.ts";
export {
  DEFAULT_PALETTE,
  INTERFACE_SLOTS,
  PORTRAIT_SLOTS,
  SKY_SLOTS,
  SLOT,
  WOOD_SLOTS,
  fromRgb,
  parseColor,
  toHex,
  toRgb,
} from "./pictures/color.ts";
export type { Color } from "./pictures/color.ts";
export { PICTURE_SIZES } from "./pictures/convert.ts";
export type { Picture, PictureKind } from "./pictures/convert.ts";
export { Gallery } from "./pictures/gallery.ts";
export { createProfileReader } from "./profile.ts";
export type { Profile } from "./profile.ts";
export type { Bank, BankMap, ItemKind, Meter, RomItem } from "./rom/bank-map.ts";
export { HEIGHT, WIDTH } from "./screen/layout.ts";
export { renderScreen, toRgba } from "./screen/render.ts";
export type { Frame } from "./screen/render.ts";
export { screenOf, titleScreen } from "./screen/screen.ts";
export type { Screen, View } from "./screen/screen.ts";
export { PALETTES_FILE, TINT, paletteFor } from "./settings/palettes.ts";
export type { PaletteRow, Palettes } from "./settings/palettes.ts";
export { measureText, rowBreaks } from "./text/measure.ts";
export type { Measure } from "./text/measure.ts";
