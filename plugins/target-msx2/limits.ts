export const TARGET_ID = "msx2";

export const COLUMNS = 26;
export const ROWS = 3;
export const OPTION_COLUMNS = 24;
/** The most that can be typed for an `@ask`: one cell of the row is the caret's. */
export const ANSWER_COLUMNS = 23;
/** What can be typed for an `@ask`, in the order that a joystick steps through. */
export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 -'.";
/** A slot's number and a space come before its label. */
export const LABEL_COLUMNS = 22;
/** The most characters in one line, over all its pages. */
export const LINE_LENGTH = 1000;
/** The most options in a choice, and the most nodes in a pool. */
export const LIST_LENGTH = 128;
export const CALL_DEPTH = 32;
export const MAX_VISITS = 0xffff;
export const MAX_TEXT_VARIABLE = 255;

export const BANK_SIZE = 8192;
export const SAVE_SLOTS = 3;
/** SRAM holds four saves of this size, so that a new one is whole before it replaces the old. */
export const SAVE_SIZE = 2032;
