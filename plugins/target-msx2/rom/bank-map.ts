import { BANK_SIZE } from "../limits.ts";

export type ItemKind = "player" | "tables" | "script" | "background" | "portrait" | "music";

/** A run of bytes in the ROM. It may go on into the next bank. */
export interface RomItem {
  kind: ItemKind;
  label: string;
  /** From the start of the ROM. */
  offset: number;
  bytes: number;
  /** The node or the file that it was made from. */
  node?: string;
  file?: string;
}

export interface Bank {
  /** Each with only the bytes that lie in this bank. */
  items: RomItem[];
  free: number;
  /** The game is too large, and the cartridge has no such bank. */
  isOver: boolean;
}

export interface Meter {
  id: "rom" | "tables" | "ram" | "vram" | "save" | "glyphs";
  label: string;
  used: number;
  limit: number;
  unit: "bytes" | "glyphs";
}

export interface BankMap {
  meters: Meter[];
  banks: Bank[];
  /** The largest first. */
  items: RomItem[];
  /** The story's words: a byte a character, and as packed with the dictionary and the end marks. */
  text: { plain: number; packed: number };
}

export function banksOf(items: readonly RomItem[], romBytes: number): Bank[] {
  const end = items.reduce((most, { offset, bytes }) => Math.max(most, offset + bytes), romBytes);
  const banks = Array.from({ length: Math.ceil(end / BANK_SIZE) }, (_, index): Bank => ({
    items: [],
    free: BANK_SIZE,
    isOver: index * BANK_SIZE >= romBytes,
  }));
  for (const item of items) {
    for (let offset = item.offset; offset < item.offset + item.bytes;) {
      const bytes = Math.min(item.offset + item.bytes - offset, BANK_SIZE - (offset % BANK_SIZE));
      const bank = banks[Math.floor(offset / BANK_SIZE)]!;
      bank.items.push({ ...item, offset, bytes });
      bank.free -= bytes;
      offset += bytes;
    }
  }
  return banks;
}
