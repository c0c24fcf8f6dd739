import { COLUMNS } from "../limits.ts";
import type { Font } from "../text/font.ts";

// The Z80 player is assembled with these same figures. Every x and width is even, as the VDP's fast commands need.

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const WIDTH = 256;
export const HEIGHT = 212;
export const GLYPH_HEIGHT = 10;
export const PORTRAIT_SIZE = 48;

export const BOX_Y = 148;
export const PORTRAIT_Y = 157;
export const NAME_Y = 155;
export const TEXT_Y = 170;
export const ROW_PITCH = 12;

export const MENU_ROWS = 6;
export const MENU_BOTTOM = 140;

export const BAR_PANEL: Rect = { x: 18, y: 112, width: 220, height: 28 };
export const BAR: Rect = { x: 26, y: 118, width: 202, height: 10 };
export const MARKER_Y = 130;
export const MARKER_HEIGHT = 6;

export interface Columns {
  portraitX: number;
  textX: number;
  menuX: number;
  menuWidth: number;
}

export function columnsFor({ cellWidth }: Font): Columns {
  const menuWidth = COLUMNS * cellWidth + 12;
  const box = cellWidth === 6 ? { portraitX: 18, textX: 78 } : { portraitX: 0, textX: 48 };
  return { ...box, menuX: (WIDTH - menuWidth) / 2, menuWidth };
}

/** The panel of a menu or a field. */
export function panelFor(rows: number, font: Font): Rect {
  const { menuX, menuWidth } = columnsFor(font);
  const height = rows * ROW_PITCH + 8;
  return { x: menuX, y: MENU_BOTTOM - height, width: menuWidth, height };
}

/** The items of a menu that are in sight: the index of the first, and how many. */
export function menuPage(count: number, cursor: number): { top: number; rows: number } {
  return { top: cursor - (cursor % MENU_ROWS), rows: Math.min(count, MENU_ROWS) };
}
