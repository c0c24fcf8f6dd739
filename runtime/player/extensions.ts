import type { Moment, PuzzleJudge } from "#game";
import type { PuzzleOutcome } from "#schemas";
import type { StoryEvent } from "#vm";
import type { ComponentType } from "react";
import type { LongGamePart } from "./long-game.ts";
import type { Player } from "./player.ts";
import type { PlayerState } from "./state.ts";

export interface PuzzleViewProps {
  player: Player;
  event: Extract<StoryEvent, { type: "puzzle" }>;
  /** Ends the puzzle with these values, and the story goes on. `entries` are for the type's judge. */
  solve: (outcome: PuzzleOutcome, entries?: string[]) => void;
}

/** A page of the menu. */
export interface Screen {
  id: string;
  label(state: PlayerState): string;
  /** Whether the menu lists it at this point. `@screen` opens it regardless. */
  offered(state: PlayerState): boolean;
  View: ComponentType<{ player: Player }>;
}

/** By puzzle type. A puzzle without a view is offered as a choice among its outcomes. */
export const puzzleViews = new Map<string, ComponentType<PuzzleViewProps>>();

const puzzleJudges = new Map<string, PuzzleJudge>();

export const judgePuzzle: PuzzleJudge = (event, entries) =>
  puzzleJudges.get(event.puzzle.type)?.(event, entries);

export const extraScreens: Screen[] = [];

export const overlays: ComponentType<{ player: Player }>[] = [];

export let longGamePart: LongGamePart | undefined;

const disguises: ((moment: Moment) => Moment)[] = [];

/** A moment as the stage and the text box show it. */
export function asShown(moment: Moment): Moment {
  return disguises.reduce((shown, disguise) => disguise(shown), moment);
}

/** What a further script adds to the player. It has to run before the game starts. */
export interface Extension {
  puzzles?: Record<string, ComponentType<PuzzleViewProps>>;
  /** By puzzle type. After an edit, the preview judges the answers on its route again. */
  judges?: Record<string, PuzzleJudge>;
  screens?: Screen[];
  /** Changes how a moment looks, and never the game or a save. One moment must always give the same object. */
  disguise?: (moment: Moment) => Moment;
  /** Stays mounted as long as the player, so it can also watch the game. */
  Overlay?: ComponentType<{ player: Player }>;
  longGame?: LongGamePart;
}

export function extend(extension: Extension): void {
  const { puzzles = {}, judges = {}, screens = [], Overlay, disguise, longGame } = extension;
  longGamePart ??= longGame;
  for (const [type, view] of Object.entries(puzzles)) puzzleViews.set(type, view);
  for (const [type, judge] of Object.entries(judges)) puzzleJudges.set(type, judge);
  extraScreens.push(...screens);
  if (disguise) disguises.push(disguise);
  if (Overlay) overlays.push(Overlay);
}
