import type { Vocabulary } from "#poetry/prose";
import type { PoemConfig, PoemRules, Twists } from "#poetry/puzzles";
import type { Taste, Word } from "#poetry/scoring";
import type { Effect } from "../types.ts";

/** A poem puzzle's config, with those settings of single types that an effect can change. */
export interface Config extends PoemConfig {
  pool?: Word[];
  pick?: number;
  arrange?: string;
  minWords?: number;
  maxWords?: number;
  nearMiss?: boolean;
  slant?: boolean;
}

export interface Scope {
  rules: PoemRules;
  vocabulary: Vocabulary;
  /** Whose taste grades the poem. */
  reader: Taste;
  /** The words of each poem that the player has written, oldest first. */
  past: Word[][];
}

export interface EffectKind {
  /** What follows its name, for messages. */
  usage: string;
  /** The least and the greatest amount, if it takes one. */
  amount?: [number, number];
  names?: "words" | "characters" | "kinds" | "letters" | "colour";
  /** The settings that change. */
  apply(config: Config, effect: Effect, scope: Scope): Partial<Config>;
}

export function twist({ twists }: Config, changes: Twists): Partial<Config> {
  return { twists: { ...twists, ...changes } };
}
