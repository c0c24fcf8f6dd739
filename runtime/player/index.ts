export type { AssetSource } from "./asset-source.ts";
export { extend, judgePuzzle } from "./extensions.ts";
export type { Extension, PuzzleViewProps, Screen } from "./extensions.ts";
export { mountPlayer } from "./mount.tsx";
export type { Player } from "./player.ts";
export { useFocus, usePlayerState, useWords } from "./context.ts";
export { moveFocusByKey } from "./input/keyboard.ts";
export { useLikeness } from "./likeness.ts";
export { downloadFile } from "./menus/download.ts";
