// Everything here is plain JSON, so that a puzzle's config can carry it into a game.

export const PARTS_OF_SPEECH = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "preposition",
  "conjunction",
  "pronoun",
  "determiner",
  "interjection",
] as const;
export const WORD_FLAGS = ["rare", "profound", "sensory", "musical", "weird", "locked"] as const;
export const FORM_TASTES = ["rhyme", "freeVerse", "brevity", "length", "simplicity", "restraint"] as const;
export const COMBO_KINDS = ["words", "categories", "rhyme", "meter", "leap", "arc"] as const;

export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];
export type WordFlag = (typeof WORD_FLAGS)[number];
export type FormTaste = (typeof FORM_TASTES)[number];
export type ComboKind = (typeof COMBO_KINDS)[number];

export interface Word {
  text: string;
  pos?: PartOfSpeech;
  syllables?: number;
  /** A digit for each syllable: 1 where it is stressed, else 0. */
  stress?: string;
  /** Words rhyme when this is the same. */
  rhyme?: string;
  categories: string[];
  flags: WordFlag[];
  /** From 0 to 1, for every tag of the project. */
  tags: Record<string, number>;
}

export interface Taste {
  /** The character's id, folded. */
  character: string;
  /** For every tag of the project. */
  weights: Record<string, number>;
  loves: string[];
  hates: string[];
  /** From 0 to 1. These judge a poem's form, in the puzzles that have one. */
  form: Partial<Record<FormTaste, number>>;
  /** Set where this stands for several judges, whose scores are averaged. */
  panel?: Taste[];
}

/** Several combos may share a name. A poem then earns the first that it meets. */
export interface Combo {
  name: string;
  kind: ComboKind;
  /** Words, categories, a tag or a metrical foot, by kind. */
  of: string[];
  atLeast?: number;
  /** The points from each character who is not in `points`. */
  everyone: number;
  points: Record<string, number>;
  hint?: string;
}
