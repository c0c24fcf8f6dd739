import type { Cell, Section } from "../code/script.ts";
import { BANK_SIZE } from "../limits.ts";
import type { RomItem } from "./bank-map.ts";

export interface Linked {
  /** Everything after the player's bank. */
  bytes: Uint8Array;
  items: RomItem[];
  /** From the start of the ROM. */
  offsets: Map<string, number>;
}

const WINDOW = 0x8000;

/**
 * Lays sections end to end after the player's bank. The player maps two banks at a time, so nothing has to be
 * padded to fit one. A label that is missing, as in a project with errors, gives the address of nothing.
 */
export function link(sections: readonly Section[], pack: (words: string) => readonly number[]): Linked {
  const bytes: number[] = [];
  const offsets = new Map<string, number>();
  const references: { at: number; label: string }[] = [];
  const add = (cell: Cell): void => {
    if (typeof cell === "number") bytes.push(cell);
    else if ("label" in cell) offsets.set(cell.label, BANK_SIZE + bytes.length);
    else if ("words" in cell) for (const code of pack(cell.words)) bytes.push(code);
    else {
      if (cell.far !== undefined) references.push({ at: bytes.length, label: cell.far });
      bytes.push(0, 0, 0);
    }
  };

  const items: RomItem[] = [];
  for (const { cells, ...info } of sections) {
    const start = bytes.length;
    for (const cell of cells) add(cell);
    const last = items.at(-1);
    if (last?.label === info.label && last.kind === info.kind) last.bytes += bytes.length - start;
    else if (bytes.length > start)
      items.push({ ...info, offset: BANK_SIZE + start, bytes: bytes.length - start });
  }

  const linked = Uint8Array.from(bytes);
  for (const { at, label } of references) {
    const offset = offsets.get(label);
    if (offset === undefined) continue;
    const address = WINDOW + (offset % BANK_SIZE);
    linked.set([Math.floor(offset / BANK_SIZE), address & 255, address >> 8], at);
  }
  return { bytes: linked, items, offsets };
}
