import type { Answer, PoemConfig } from "../puzzles/index.ts";
import type { Taste, Word } from "../scoring/index.ts";
import type { Synth } from "./synth.ts";
import type { Say } from "./use-say.ts";

/** How the desk answers a move. */
export interface Feel {
  /** Ink flies from `from`, the word's note sounds, and whoever likes it best bounces. */
  play(move: { from: Element; word?: Word; after?: Word; progress: number }): void;
  /** Something was taken back, or would not go. */
  undo(): void;
  /** The pointer or the focus is on a word. With hints, the judges show what they would think. */
  consider(word: Word | undefined): void;
  /** The colour of whoever likes a word best. */
  colorOf(word: Word): string | undefined;
  /** How modifiers make a word look. */
  lookOf(word: Word): { isTinted?: boolean; isMarked?: boolean; isGarbled?: boolean };
  synth: Synth;
}

export interface BoardProps<Config extends PoemConfig> {
  config: Config;
  answer: Answer;
  setAnswer: (answer: Answer) => void;
  /** Whom the poem is for. */
  reader: Taste;
  feel: Feel;
  say: Say;
}
