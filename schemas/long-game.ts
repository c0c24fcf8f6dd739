import type { Program, Variable } from "./program.ts";

export const PLAYTHROUGHS = "profile.playthroughs";
export const ENDINGS_FOUND = "profile.endings";
/** The ids of the endings found, with spaces between. */
export const ENDING_IDS = "profile.ending_ids";
/** How many times in a row New Game+ has led to this game. */
export const GAME_PLUS = "game.plus";

/** A project has these once it keeps any variable. */
export const LONG_GAME_VARIABLES: Variable[] = [
  { name: PLAYTHROUGHS, type: "whole", start: 0, min: 0, max: 9999, keep: "profile" },
  { name: ENDINGS_FOUND, type: "whole", start: 0, min: 0, max: 9999, keep: "profile" },
  { name: ENDING_IDS, type: "text", start: "", keep: "profile" },
  { name: GAME_PLUS, type: "whole", start: 0, min: 0, max: 9999, keep: "new_game_plus" },
];

export function hasNewGamePlus({ variables }: Program): boolean {
  return variables.some(({ name }) => name === GAME_PLUS);
}

export function isAwarded({ awards = [] }: Program, name: string): boolean {
  return awards.some(({ reward }) => reward.some(({ variable }) => variable === name));
}

/** Whether a screen, a reward or the end of a game can change a kept variable, as well as a script. */
export function changesOutside(program: Program, { name, keep, character }: Variable): boolean {
  const isBuiltIn = character === undefined && name.includes(".");
  const isRewarded = program.rewarded?.includes(name) || isAwarded(program, name);
  return keep !== undefined && (isBuiltIn || isRewarded);
}
