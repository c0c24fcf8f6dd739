import { CALL_DEPTH, COLUMNS, LABEL_COLUMNS, ROWS } from "../limits.ts";

// What the packer and the Z80 player agree on. docs/msx2-format.md describes it.

export const FORMAT_VERSION = 1;

/** An op's code is its place here, and the player's routine for it is "op_" and its name. */
export const OPS = [
  "jump",
  "jump_if",
  "jump_unless",
  "gosub",
  "return",
  "call",
  "leave",
  "checkpoint",
  "resume",
  "byte",
  "long",
  "load_byte",
  "load_word",
  "load_signed",
  "store_byte",
  "store_word",
  "store_far",
  "clear",
  "count",
  "test_flag",
  "set_flag",
  "push",
  "add",
  "subtract",
  "multiply",
  "divide",
  "remainder",
  "is",
  "equal",
  "less",
  "greater",
  "min",
  "max",
  "not",
  "random",
  "shuffle",
  "text",
  "number",
  "load_text",
  "mark",
  "store_text",
  "end_text",
  "same_text",
  "filter",
  "form",
  "list",
  "candidate",
  "locked",
  "draw",
  "offer",
  "choose",
  "menu",
  "say",
  "prompt",
  "ask",
  "wait",
  "enter",
  "colors",
  "sound",
  "present",
  "rows",
  "panel",
  "fill",
  "sweep",
  "has_sram",
  "slot_state",
  "slot_label",
  "save",
  "load",
  "erase",
  "lap",
] as const;

export type OpName = (typeof OPS)[number];

/** Gives each field its address, from its size. */
function layOut<Name extends string>(start: number, sizes: Record<Name, number>): Record<Name, number> {
  let address = start;
  const entries = Object.entries<number>(sizes).map(([name, size]) => [name, (address += size) - size]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

/** The table bank is always mapped here. */
const TABLES_ADDRESS = 0x6000;

export const HEADER = layOut(TABLES_ADDRESS, {
  magic: 4,
  version: 1,
  sram_bank: 1,
  stamp: 4,
  state_size: 2,
  start: 3,
  divided_by_zero: 3,
  too_deep: 3,
  endless: 3,
  palette: 3,
  cell_bytes: 1,
  portrait_x: 1,
  text_x: 1,
  menu_x: 1,
  menu_width: 1,
  actor_count: 1,
  last_glyph: 1,
  font: 2,
  pairs: 2,
  cases: 2,
  alphabet: 2,
  end: 0,
});

export const RAM_START = 0xc000;
/** The BIOS owns what lies above. */
export const RAM_END = 0xf380;

/** The start of what is saved. The story's own variables follow the actors. */
export const STATE = layOut(RAM_START, {
  resume: 3,
  resume_random: 4,
  random: 4,
  background: 3,
  picture: 3,
  music: 3,
  speaker: 3,
  tint: 1,
  box: 1,
  rows: ROWS * (COLUMNS + 1),
  label: LABEL_COLUMNS + 1,
  depth: 1,
  calls: CALL_DEPTH * 3,
  turn: 2,
  actors: 0,
});

export const ACTOR_SIZE = 4;

/** RAM that is not saved, and that both the story's code and the player use. */
export const SHARED = layOut(0xc800, { name: COLUMNS + 1, portrait: 3, on_escape: 3, scratch: 1 });
export const WORK_RAM = 0xc900;

/** Every ROM has these glyphs, from code 2. Code 0 ends a text, and 1 breaks its row. */
export const FIXED_GLYPHS = " 0123456789-▶▲▼_";
export const FIRST_GLYPH = 2;

export const FILTER = { cap: 0, upper: 1, lower: 2 };
export const ACTOR = { speaks: 1, shown: 2 };
/** Bits of the state's `box`. A choice shows the line before it only if the first alone is set. */
export const BOX = { line: 1, new_background: 2 };
export const SLOT_STATE = { empty: 0, used: 1, foreign: 2 };
/** The first byte of each event of a voice. */
export const EVENT = { tone: 0x00, noise: 0x10, rest: 0x20, hold: 0x30, volume: 0x40, end: 0x50 };

/** A background is packed in strips of 32 lines, which is what fits in RAM. */
export const STRIP_SIZE = 4096;
/** The player's clock, which both 50 and 60 Hz divide. */
export const CLOCK_RATE = 300;
