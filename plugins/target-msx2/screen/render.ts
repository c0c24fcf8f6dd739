import { ANSWER_COLUMNS, COLUMNS, OPTION_COLUMNS } from "../limits.ts";
import { SLOT, toRgb } from "../pictures/color.ts";
import type { Color } from "../pictures/color.ts";
import type { Picture } from "../pictures/convert.ts";
import { overlay } from "../settings/palettes.ts";
import type { Font } from "../text/font.ts";
import { Canvas } from "./canvas.ts";
import * as layout from "./layout.ts";
import type { Screen } from "./screen.ts";
import { barFills } from "./timing.ts";

const { WIDTH, HEIGHT, BOX_Y, ROW_PITCH, PORTRAIT_SIZE } = layout;

/** What SCREEN 5 shows: a slot for each of 256 by 212 pixels, and the 16 colours. */
export interface Frame {
  pixels: Uint8Array;
  palette: Color[];
}

function drawBox(canvas: Canvas, box: NonNullable<Screen["box"]>, font: Font, portrait?: Picture): void {
  const { portraitX, textX } = layout.columnsFor(font);
  canvas.fill({ x: 0, y: BOX_Y, width: WIDTH, height: HEIGHT - BOX_Y }, SLOT.box);
  canvas.fill({ x: 0, y: BOX_Y, width: WIDTH, height: 2 }, SLOT.dim);
  if (portrait)
    canvas.paste(portrait.pixels, {
      x: portraitX,
      y: layout.PORTRAIT_Y,
      width: PORTRAIT_SIZE,
      height: PORTRAIT_SIZE,
    });
  canvas.write(box.name.slice(0, COLUMNS), textX, layout.NAME_Y, SLOT.accent);
  for (const [row, text] of box.rows.entries())
    canvas.write(text, textX, layout.TEXT_Y + row * ROW_PITCH, SLOT.text);
}

type RowWriter = (text: string, cell: number, row: number, slot: number) => void;

function openPanel(canvas: Canvas, rows: number, font: Font): RowWriter {
  const panel = layout.panelFor(rows, font);
  canvas.panel(panel);
  return (text, cell, row, slot) =>
    canvas.write(text, panel.x + 6 + cell * font.cellWidth, panel.y + 5 + row * ROW_PITCH, slot);
}

function drawMenu(canvas: Canvas, { items, cursor }: NonNullable<Screen["menu"]>, font: Font): void {
  const { top, rows } = layout.menuPage(items.length, cursor);
  const write = openPanel(canvas, rows, font);
  for (const [row, { text, locked }] of items.slice(top, top + rows).entries())
    write(text.slice(0, OPTION_COLUMNS), 1, row, locked ? SLOT.dim : SLOT.text);
  write("▶", 0, cursor - top, SLOT.accent);
  if (top > 0) write("▲", COLUMNS - 1, 0, SLOT.accent);
  if (top + rows < items.length) write("▼", COLUMNS - 1, rows - 1, SLOT.accent);
}

function drawField(canvas: Canvas, { typed, present }: NonNullable<Screen["field"]>, font: Font): void {
  const write = openPanel(canvas, 1, font);
  write(typed, 1, 0, SLOT.text);
  write("_", 1 + typed.length, 0, SLOT.accent);
  if (typed === "") write(present.slice(0, ANSWER_COLUMNS), 2, 0, SLOT.dim);
}

function drawBar(canvas: Canvas, { timing, position }: NonNullable<Screen["bar"]>): void {
  canvas.panel(layout.BAR_PANEL);
  for (const fill of barFills(timing)) canvas.fill(fill, fill.slot);
  canvas.fill(
    { x: layout.BAR.x + 2 * position, y: layout.MARKER_Y, width: 2, height: layout.MARKER_HEIGHT },
    SLOT.text,
  );
}

/** The pixels that the cartridge has in VRAM for a screen, given that screen's two pictures. */
export function renderScreen(
  screen: Screen,
  font: Font,
  pictures: { scene?: Picture; portrait?: Picture },
): Frame {
  const { scene, portrait } = pictures;
  const canvas = new Canvas(WIDTH, HEIGHT, font);
  if (scene) canvas.pixels.set(scene.pixels);
  if (screen.box) drawBox(canvas, screen.box, font, portrait);
  if (screen.menu) drawMenu(canvas, screen.menu, font);
  if (screen.field) drawField(canvas, screen.field, font);
  if (screen.bar) drawBar(canvas, screen.bar);
  return {
    pixels: canvas.pixels,
    palette: overlay(overlay(screen.palette, scene?.colors ?? []), portrait?.colors ?? []),
  };
}

/** Four bytes a pixel, as ImageData takes them. */
export function toRgba({ pixels, palette }: Frame): Uint8ClampedArray<ArrayBuffer> {
  const colors = palette.map((color) => [...toRgb(color), 255]);
  const rgba = new Uint8ClampedArray(pixels.length * 4);
  for (let index = 0; index < pixels.length; index++) rgba.set(colors[pixels[index]!]!, index * 4);
  return rgba;
}
