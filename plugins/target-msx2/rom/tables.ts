import type { Context } from "../code/context.ts";
import { FORMAT_VERSION, HEADER } from "../code/format.ts";
import { far, word } from "../code/script.ts";
import type { Operand, Section } from "../code/script.ts";
import { BANK_SIZE } from "../limits.ts";
import { columnsFor } from "../screen/layout.ts";
import type { Dictionary } from "./dictionary.ts";
import type { GlyphSet } from "./glyph-set.ts";

export type Entries = Record<"start" | "divided_by_zero" | "too_deep" | "endless" | "palette", string>;

/** The header and the tables that stay mapped, at the start of bank 1. */
export function tableSections(
  context: Context,
  entries: Entries,
  glyphs: GlyphSet,
  dictionary: Dictionary,
): Section[] {
  const { settings, memory, font, declared } = context;
  const tables = {
    font: glyphs.font(),
    pairs: dictionary.pairs,
    cases: glyphs.cases(),
    alphabet: glyphs.alphabet(),
  };
  let address = HEADER.end;
  const next = (table: readonly number[]): number[] => word((address += table.length) - table.length);
  const columns = columnsFor(font);
  const fields: Record<keyof typeof HEADER, Operand> = {
    magic: [...new TextEncoder().encode("SWMX")],
    version: FORMAT_VERSION,
    sram_bank: (settings.romSize * 1024) / BANK_SIZE,
    stamp: [0, 0, 0, 0],
    state_size: word(memory.size),
    start: far(entries.start),
    divided_by_zero: far(entries.divided_by_zero),
    too_deep: far(entries.too_deep),
    endless: far(entries.endless),
    palette: far(entries.palette),
    cell_bytes: font.cellWidth / 2,
    portrait_x: columns.portraitX / 2,
    text_x: columns.textX / 2,
    menu_x: columns.menuX / 2,
    menu_width: columns.menuWidth / 2,
    actor_count: declared.cast.length,
    last_glyph: glyphs.lastCode,
    font: next(tables.font),
    pairs: next(tables.pairs),
    cases: next(tables.cases),
    alphabet: next(tables.alphabet),
    end: [],
  };
  const header = Object.keys(HEADER).flatMap((name) => fields[name as keyof typeof HEADER]);
  return [
    { kind: "tables", label: "Header and font", cells: [...header, ...tables.font] },
    {
      kind: "tables",
      label: "Dictionary and letter tables",
      cells: [...tables.pairs, ...tables.cases, ...tables.alphabet],
    },
  ];
}

/** Stamps the story with a hash (FNV-1a) of itself. A save holds addresses, so it only fits the same story. */
export function stamp(story: Uint8Array): void {
  const hash = story.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  story.set([...word(hash), ...word(hash >> 16)], HEADER.stamp - HEADER.magic);
}
