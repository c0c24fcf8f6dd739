import type { NodePatch } from "./json-node.ts";
import type { Value } from "./code.ts";
import type { Program, PuzzleOutcome } from "./program.ts";

/** A node's id, and a line counted from its "==" line. */
interface Spot {
  node: string;
  at: number;
}

/** Something that a player does. Options and outcomes count from 0. */
export type Move =
  | { type: "read"; lines: number }
  | { type: "choose"; index: number }
  | { type: "answer"; text: string }
  | { type: "solve"; outcome: PuzzleOutcome }
  | { type: "set"; values: Record<string, Value> };

/** Where the preview begins. With nothing given, it is the story's first line with seed 1. */
export interface PreviewStart {
  seed?: number;
  /** A node to begin at, with every variable at its starting value. */
  node?: string;
  /** Moves to make first. They fit only the version of the story that they were made in. */
  moves?: Move[];
  /** Options to take, numbered from 1 as `play --choose` numbers them. */
  choose?: number[];
  /** The line to go on to after those. */
  to?: Spot;
}

/**
 * How the preview came through the latest edit.
 * - exact: the recorded choices led to the same line.
 * - nearby: they still hold, but the line is gone, so it shows the nearest one.
 * - detached: they no longer lead there, so it kept its old state.
 * - forced: it was asked for a line that no choices led to, and went straight there.
 */
export type Standing = "exact" | "nearby" | "detached" | "forced";

export interface PreviewPosition {
  place: Spot;
  /** Brings a preview, of this target or another, to the same line. */
  start: PreviewStart;
  /** All that was done since `start`'s seed and node. A game that was loaded, or forced to its line, has none. */
  moves?: Move[];
  /** By variable name, as declared. */
  values: Record<string, Value>;
  standing: Standing;
  canGoBack: boolean;
}

/** What differs between two programs. */
export interface ProgramPatch {
  fields: Partial<Omit<Program, "nodes">>;
  /** The nodes that are new or changed. */
  nodes: NodePatch[];
  /** The ids of all nodes, when they or their order changed. */
  order?: string[];
}

/** Messages from the editor to the preview's frame. */
export type ToPreview =
  | { type: "story"; patch: ProgramPatch; assetVersions?: ReadonlyMap<string, string>; start?: PreviewStart }
  | { type: "play"; start: PreviewStart }
  | { type: "back" }
  | { type: "title" }
  | { type: "set"; variable: string; value: Value }
  | { type: "mute"; muted: boolean }
  /** Without content, the file could not be read. */
  | { type: "asset"; request: number; content?: Blob };

export type FromPreview =
  | { type: "ready" }
  /** The player's script could not be fetched. */
  | { type: "unloaded" }
  /** A `PreviewPosition`, or null on the title screen. It may hold thousands of moves, which cross faster as JSON. */
  | { type: "position"; json: string }
  | { type: "pick"; place: Spot }
  /** The writer is playing in the frame. */
  | { type: "played" }
  | { type: "need-asset"; request: number; path: string };
