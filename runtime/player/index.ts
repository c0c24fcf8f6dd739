export type { AssetSource } from "./asset-source.ts";
export { extend } from "./extensions.ts";
export type { Extension, PuzzleViewProps, Screen } from "./extensions.ts";
export { mountPlayer } from "./mount.tsx";
export type { Player } from "./player.ts";
