import type { Grade } from "#schemas";
import type { Combo, Rules, ScorePart, Taste, Word } from "../scoring/index.ts";
import type { Phrase } from "./texts.ts";

/** Gives a whole number from 0 to `count` − 1. */
export type Dice = (count: number) => number;

/** What a player has done so far, in the type's own terms. It is saved as it stands. */
export type Answer = string[];

/** What every poem puzzle's config holds. It is plain JSON: change a copy, and you have a changed puzzle. */
export interface PoemConfig {
  prompt: string;
  /** From 1 to 5. */
  difficulty: number;
  seed: number;
  judges: Taste[];
  /** Only the one it is written for hears the poem. */
  isPrivate: boolean;
  /** Shows who likes a word before it is picked. */
  hints: boolean;
  rules: Rules;
  combos: Combo[];
  /** By character id. */
  reactions: Record<string, Partial<Record<Grade, string>>>;
  twists?: Twists;
}

/** What modifiers can ask of the desk. No puzzle's file sets these. */
export interface Twists {
  seconds?: number;
  /** In seconds. */
  hintDelay?: number;
  /** Every word wears the colour of whoever likes it best. */
  isTinted?: boolean;
  showsScore?: boolean;
  /** The words change places after each pick. */
  shuffles?: boolean;
  /** Where a skip would fail a challenge, it passes. */
  maySkip?: boolean;
  /** These words look damaged, and score as ever. */
  garbled?: string[];
  /** The poem has to hold these words. */
  required?: string[];
  whisper?: { character: string; words: string[] };
  /** A poem for nobody in particular earns the mean of the judges' scores, and not that of their average taste. */
  isJudgedByAll?: boolean;
  /** A score to beat. */
  rival?: number;
  /** Multiplies what the reader gains. */
  gains?: number;
}

export interface Poem {
  lines: string[];
  /** The words that are judged. A score's parts count in this list. */
  words: Word[];
}

/** The rules of one type of poem puzzle. Every function is pure. */
export interface PoemRules<Config extends PoemConfig = PoemConfig> {
  /** The puzzle as it is played for one character, where that differs. */
  forReader?(config: Config, reader: string): Config;
  /** The words that the player chooses among, if there are any. */
  offered?(config: Config): readonly Word[];
  /** Keeps what still fits of an answer from a save or an earlier version. An empty one gives the start. */
  tidy(config: Config, answer: Answer): Answer;
  /** What is left to do. Undefined once the poem can be handed in. */
  missing(config: Config, answer: Answer): Phrase | undefined;
  poemOf(config: Config, answer: Answer): Poem;
  judge(config: Config, answer: Answer, taste: Taste): ScorePart[];
  /** What it takes a person to give an answer. */
  effort(config: Config, answer: Answer): { wordsRead?: number; presses?: number; keys?: number };
  /** Plays it. `care` is 1 for the best that it can see, 0 for chance and −1 for the worst. */
  attempt(config: Config, taste: Taste, care: number, dice: Dice): Answer;
}
