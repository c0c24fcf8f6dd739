import type { GameOptions } from "#game";
import type { Expr, LongGameStrings, ProfileData, Program, Reward, Value } from "#schemas";
import type { Rules, Run } from "#vm";
import type { ComponentType, ReactNode } from "react";
import type { Player } from "./player.ts";

/** What outlives a playthrough, for the story and for the scripts that extend the player. */
export interface LongGame {
  /** What a feature's build made for this game, if the project uses it. */
  feature<Data>(id: string): Data | undefined;
  /** A variable in the present game, or on the title screen as a new game would have it. */
  get(variable: string): Value | undefined;
  evaluate(expr: Expr): Value | undefined;
  /** A copy of the present game, to read several things from. */
  run(): Run;
  /** Changes profile variables that a feature declares or a reward names. Proofs rest on all others being left alone. */
  set(values: Record<string, Value>): void;
  grant(reward: Reward): void;
  /** What `store` has kept under a key. Its shape and its version are the caller's to check. */
  read(key: string): unknown;
  /** Keeps plain JSON in the profile. Of two tabs, the later to store a key wins. */
  store(key: string, data: unknown): void;
  /** Takes over the progress of an exported profile, on the title screen. */
  replace(file: ProfileData): void;

  /** Whether a finished game has left something for New Game+. */
  readonly offersPlus: boolean;
  opening(isPlus: boolean): GameOptions;
  /** Brings the profile and the game into step. The player calls it before it shows a moment. */
  follow(): void;
}

export interface ProfileToolsProps {
  player: Player;
  /** The text of a profile that has been picked for import. */
  file: string | undefined;
  icon: ReactNode;
  onDone: () => void;
}

/** What long-game.js hands to the player. Only a game that keeps variables or has features loads it. */
export interface LongGamePart {
  rulesFor(program: Program): Rules;
  strings: LongGameStrings;
  create(player: Player): LongGame;
  isProfile(text: string): boolean;
  ProfileTools: ComponentType<ProfileToolsProps>;
}
