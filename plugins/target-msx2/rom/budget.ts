import { limit as pastLimit } from "#language";
import { PROJECT_FILE } from "#schemas";
import type { Complaint, Diagnostic, PluginInput, ProjectFiles } from "#schemas";
import { placerIn } from "../checks/declarations.ts";
import type { Context } from "../code/context.ts";
import { FIRST_GLYPH, RAM_END, RAM_START, SHARED } from "../code/format.ts";
import { leftOut, overBudget, unsupported } from "../diagnostics.ts";
import { BANK_SIZE, SAVE_SIZE } from "../limits.ts";
import { MAX_SIDE } from "../pictures/decode.ts";
import type { PictureFault } from "../pictures/gallery.ts";
import { HEIGHT, WIDTH } from "../screen/layout.ts";
import { SETTINGS_PATH, readMsx2Settings } from "../settings/settings.ts";
import type { BankMap, Meter, RomItem } from "./bank-map.ts";
import type { GlyphSet } from "./glyph-set.ts";

const VRAM_SIZE = 128 * 1024;
/** The bytes of code around the words of a line. */
const LINE_OVERHEAD = 8;

function sizeOf(items: readonly RomItem[]): number {
  return items.reduce((sum, { bytes }) => sum + bytes, 0);
}

export function metersOf(
  { settings, memory }: Context,
  items: readonly RomItem[],
  glyphs: GlyphSet,
): Meter[] {
  const meter = (id: Meter["id"], label: string, used: number, limit: number): Meter => ({
    id,
    label,
    used,
    limit,
    unit: id === "glyphs" ? "glyphs" : "bytes",
  });
  // Above the saved state lie the player's buffers and its stack, which are the same in every game.
  const playerRam = RAM_END - SHARED.name;
  return [
    meter("rom", "ROM", sizeOf(items), settings.romSize * 1024),
    meter("tables", "Table bank", sizeOf(items.filter(({ kind }) => kind === "tables")), BANK_SIZE),
    meter("ram", "RAM", playerRam + memory.size, RAM_END - RAM_START),
    // The screen and the bare background behind it, at two pixels a byte.
    meter("vram", "VRAM", WIDTH * HEIGHT, VRAM_SIZE),
    meter("save", "Save", memory.size, SAVE_SIZE),
    meter("glyphs", "Font", glyphs.characters.length, 256 - FIRST_GLYPH),
  ];
}

function explain({ id, label, used, limit, unit }: Meter, { items }: BankMap): Complaint {
  const figure = (value: number): string => value.toLocaleString("en");
  const largest = items
    .filter(({ kind }) => kind !== "player")
    .slice(0, 3)
    .map((item) => `${item.label} (${figure(item.bytes)})`);
  const advice: Partial<Record<Meter["id"], string>> = {
    rom: ` The largest items are ${largest.join(", ")}. Make room, or raise rom_size.`,
    save: " It holds the variables, the cast, the counts of visits and each @once.",
  };
  return overBudget(
    `${label}: the game needs ${figure(used)} ${unit}, and the MSX2 cartridge has ${figure(limit)}.${advice[id] ?? ""}`,
  );
}

/** Refuses a story that is far too long without packing it, which would hold up the editor's worker for seconds. */
export function checkLength({ files, program }: PluginInput): Diagnostic[] {
  const { romSize } = readMsx2Settings(files.texts.get(PROJECT_FILE)).settings;
  const lines = program.nodes.reduce(
    (sum, { code }) => sum + code.filter(({ op }) => op === "line").length,
    0,
  );
  if (lines * LINE_OVERHEAD <= romSize * 1024) return [];
  const cause = `ROM: the story's ${lines.toLocaleString("en")} lines would not fit in ${romSize} KB even without their words. Make it shorter, or raise rom_size.`;
  return placerIn(files, PROJECT_FILE)(SETTINGS_PATH, [overBudget(cause)]);
}

/** What only shows once a game is packed. */
export function checkPacked(
  files: ProjectFiles,
  map: BankMap,
  glyphs: GlyphSet,
  faults: ReadonlyMap<string, PictureFault>,
): Diagnostic[] {
  const complaints = [
    ...map.meters.filter(({ used, limit }) => used > limit).map((meter) => explain(meter, map)),
    ...glyphs.caseless.map((letter) =>
      unsupported(
        `A text variable can hold "${letter}", and the MSX2 cannot change its case for cap, upper or lower.`,
      ),
    ),
    ...[...faults].map(([path, fault]) =>
      fault === "too-large"
        ? pastLimit(`${path} is larger than ${MAX_SIDE} by ${MAX_SIDE} pixels. Save it at a smaller size.`)
        : leftOut(
            `${path} is blank, or is not a PNG, JPEG, WebP or SVG picture. The MSX2 shows a placeholder.`,
          ),
    ),
  ];
  return placerIn(files, PROJECT_FILE)(SETTINGS_PATH, complaints);
}
