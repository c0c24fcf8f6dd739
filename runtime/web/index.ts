export type { Extension, Player, PuzzleViewProps, Screen } from "#player";
