export { ArtCatalogue, assetLabel, humanize } from "./art.ts";
export type { Artwork } from "./art.ts";
export { checksumOf } from "./envelope.ts";
export { Game } from "./game.ts";
export type { GameOptions, Origin } from "./game.ts";
export { nameOf } from "./moment.ts";
export type { Input, Moment, Prompt } from "./moment.ts";
export { inputsAt, momentsAhead, passingInput } from "./moves.ts";
export { adjustableCast, castAs, lookOf, personaVariable, presentationLabel, presetsOf } from "./personas.ts";
export type { Personas } from "./personas.ts";
export { openOwnShelf } from "./own-shelf.ts";
export { Profile } from "./profile.ts";
export {
  endingsOf,
  isOver,
  lineOnShow,
  listBacklog,
  personasOf,
  speakerOf,
  variableNamed,
} from "./reading.ts";
export { startAt, startOf } from "./rehearsal/placing.ts";
export { diffPrograms, toJsonProgram, patchProgram } from "./rehearsal/program-patch.ts";
export { Rehearsal } from "./rehearsal/rehearsal.ts";
export { revealSteps } from "./reveal.ts";
export { SAVE_SIZE_LIMIT, loadGame, openSave, saveGame } from "./save-file.ts";
export type { Loaded } from "./save-file.ts";
export { NUMBERED_SLOTS, SaveSlots } from "./save-slots.ts";
export type { AutomaticSlot, Slot } from "./save-slots.ts";
export { findCharacter, sceneOf } from "./scene.ts";
export type { Scene, SceneFigure } from "./scene.ts";
export { Shelf, memoryStorage } from "./shelf.ts";
export type { TextStorage } from "./shelf.ts";
export { EMPTY_STAGE, characterArgument, wordArgument } from "./stage.ts";
export type { Direction } from "./stage.ts";
export { PLAYER_STRINGS, formatMessage } from "./strings.ts";
export type { Message, PlayerStrings, StringKey } from "./strings.ts";
export { addMove, movesOf, movesUpTo } from "./rehearsal/moves-made.ts";
export type { PuzzleJudge } from "./rehearsal/route.ts";
export { Keeping } from "./long-game/keeping.ts";
export { carriedValues, profileValues, storeValue } from "./long-game/kept-values.ts";
export { exportProgress, isProfileFile, openProgress, replaceProgress } from "./long-game/profile-file.ts";
export { profileRules } from "./long-game/rules.ts";
