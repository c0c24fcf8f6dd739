import type { DirectionArgs, Puzzle } from "#schemas";

/** A stretch of text with its values filled in. `[br]` is "\n". A pause comes before the text. */
export interface Span {
  text: string;
  italic?: true;
  bold?: true;
  speed?: number;
  pause?: number;
}

/** A node's id, and a line counted from its "==" line. */
export interface StoryPlace {
  node: string;
  at: number;
}

export interface ShownOption {
  /** For an offer, the id of the node. */
  id: string;
  spans: Span[];
  kinds: readonly string[];
  /** The number to give `choose`, from 0. A locked option has none. */
  index?: number;
  place: StoryPlace;
}

export type StoryEvent = { place: StoryPlace } & (
  | { type: "line"; id: string; speaker?: string; expression?: string; spans: Span[] }
  | { type: "choice"; options: ShownOption[] }
  | { type: "direction"; name: string; args: DirectionArgs }
  | { type: "ask"; id: string; variable: string; spans: Span[] }
  | { type: "puzzle"; id: string; puzzle: Puzzle; character?: string }
  /** `id` is the node's id and `name` its name as written. An "end" follows. */
  | { type: "ending"; id: string; name: string; title: Span[] }
  | { type: "end" }
  | { type: "error"; code: StoryErrorCode; message: string }
);

export type StoryErrorCode = "endless-loop" | "divide-by-zero" | "unknown-scene" | "no-ending" | "limit";
