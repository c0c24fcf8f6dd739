/** Each key's row and bit on the keyboard, and its bit on a joystick. */
export const KEYS = {
  up: { row: 8, mask: 0x20, stick: 0x01 },
  down: { row: 8, mask: 0x40, stick: 0x02 },
  left: { row: 8, mask: 0x10, stick: 0x04 },
  right: { row: 8, mask: 0x80, stick: 0x08 },
  space: { row: 8, mask: 0x01, stick: 0x10 },
  return: { row: 7, mask: 0x80, stick: 0x10 },
  escape: { row: 7, mask: 0x04, stick: 0x20 },
};

export type Key = keyof typeof KEYS;

/** The player's loops that wait for a key, each with its picture complete. */
export const WAITING_LOOPS = ["line_shown", "menu_shown", "field_shown", "marker_shown", "wait_frame"];

export interface Press {
  key: Key;
  /** Waits until a timing puzzle's marker has come this far. */
  marker?: number;
}

export interface Capture {
  /** The visible page. */
  vram: Uint8Array;
  palette: number[];
}
