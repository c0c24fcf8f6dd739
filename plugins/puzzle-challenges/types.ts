import type { PackedVocabulary } from "#poetry/prose";
import type { PoemConfig } from "#poetry/puzzles";
import type { Combo, Rules, Taste } from "#poetry/scoring";
import type { Expr, Grade, Program, ProgramFeature } from "#schemas";
import type { Settings } from "./format.ts";

export const FEATURE = "challenges";

export const POEM_TYPES = [
  "word_select",
  "line_arrange",
  "meter_match",
  "rhyme_chain",
  "erasure",
  "exquisite_corpse",
  "freeform",
] as const;
export type PoemType = (typeof POEM_TYPES)[number];

/** One change to a puzzle, such as `pool -10%`. */
export interface Effect {
  verb: string;
  amount: number;
  isPercent: boolean;
  /** Folded. */
  names: string[];
}

/** In the order in which they apply, so that an assist has the last word. */
export const MODIFIER_KINDS = ["story", "style", "licence", "assist"] as const;

export interface Modifier {
  name: string;
  kind: (typeof MODIFIER_KINDS)[number];
  /** From 1. */
  level: number;
  effects: Effect[];
  when?: Expr;
  points: number;
  /** Empty for all. */
  puzzles: string[];
  about: string;
}

/** One puzzle of a challenge, before it is dealt. */
export interface Round {
  type: PoemType | "random";
  difficulty: number;
  name?: string;
  prompt?: string;
  /** A folded id, or "" for all the judges. Without it, a judge is drawn. */
  reader?: string;
  goal: Grade;
  effects: Effect[];
}

/** Another way past some floors of the tower, which a player may take while `when` holds. */
export interface Path {
  from: number;
  to: number;
  when: Expr;
  /** `when`, as it is written. */
  condition: string;
  rounds: Round[];
}

export interface Passage {
  type: PoemType;
  title: string;
  text: string;
}

export interface CollectedPoem {
  collection: string;
  title: string;
  author: string;
  lines: string[];
  when?: Expr;
}

/** All that a game holds of this feature. It is plain JSON. */
export interface Challenges {
  settings: Settings;
  vocabulary: PackedVocabulary;
  tastes: Taste[];
  rules: Rules;
  combos: Combo[];
  reactions: PoemConfig["reactions"];
  modifiers: Modifier[];
  passages: Passage[];
  daily: Round[];
  /** The rounds of each floor, from the first. */
  tower: Round[][];
  paths: Path[];
  collections: CollectedPoem[];
}

const worded = new WeakMap<ProgramFeature, Challenges>();

/** With its strings in the program's language. It stays the same object for as long as the feature does. */
export function challengesOf({ features }: Program): Challenges | undefined {
  const feature = features?.find(({ id }) => id === FEATURE);
  if (!feature) return undefined;
  const data = feature.data as Challenges;
  if (!worded.has(feature))
    worded.set(feature, { ...data, settings: { ...data.settings, strings: feature.labels } });
  return worded.get(feature);
}
