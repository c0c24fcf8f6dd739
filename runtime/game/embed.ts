// What `scenewright/runtime` offers to people who put a story in a game of their own.
export type { Character, Program, ProgramNode, SavedRun, Value, Variable } from "#schemas";
export { Run, Story, personaOf, plainText, restoreRun, saveRun, valuesAfter } from "#vm";
export type { Restored, ShownOption, Span, StartOptions, StoryEvent, StoryPlace } from "#vm";
export { Game } from "./game.ts";
export type { GameOptions } from "./game.ts";
export type { Input, Moment, Prompt } from "./moment.ts";
export { loadGame, saveGame } from "./save-file.ts";
export type { Loaded } from "./save-file.ts";
