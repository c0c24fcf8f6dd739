import type { Op, Expr, Text, Value } from "./code.ts";
import type { Award, PuzzleRule } from "./feature.ts";
import type { PlayerSettings } from "./formats/player-settings.ts";
import type { Score } from "./score.ts";
import type { Translation } from "./translation.ts";

export const PROGRAM_FORMAT = 1;

/**
 * A compiled story, as plain JSON. Nodes and pools refer to one another by id (the folded name) and
 * hold no absolute places, so an edit to one node leaves every other node's object as it was.
 */
export interface Program {
  format: typeof PROGRAM_FORMAT;
  title: string;
  /** Keeps one game's saves apart from another's: `id` in project.yaml, else the title. */
  id: string;
  author?: string;
  /** The language that the scripts are written in, as a BCP 47 tag. */
  language: string;
  start: string;
  variables: Variable[];
  cast: Character[];
  optionKinds: OptionKind[];
  /** In written order. */
  nodes: ProgramNode[];
  pools: Pool[];
  /** The nodes that `-> ending` tries, in the order that it tries them. */
  endings: string[];
  puzzles: Puzzle[];
  /** File paths by asset key: the folded path under assets/ without its extension, as in "music/rain". */
  assets: Record<string, string>;
  /** The .psg files by path. A path in `assets` that is here needs no file. */
  scores?: Record<string, Score>;
  /** Earlier names, so that saves outlive a rename. All are folded. */
  renames: Rename[];
  player: PlayerSettings;
  /** In a translated program, its menus' words by row id. */
  labels?: Translation["labels"];
  /** The other languages that a player can choose. Only an export has them. */
  translations?: Translation[];
  features?: ProgramFeature[];
  awards?: Award[];
  puzzleRules?: PuzzleRule[];
  /** The variables that the features' screens change. Those of `awards` need not be among them. */
  rewarded?: string[];
  /** The variables that their conditions and numbers read. */
  readByFeatures?: string[];
}

/** A `Feature` that the project uses. */
/** Something that a plugin's script shows. It finds the translation in `Program.labels`, under `id`. */
export interface ShownText {
  id: string;
  source: string;
  /** For the translator. */
  about: string;
}

export interface ProgramFeature {
  id: string;
  resources: string[];
  /** For the plugin alone. */
  data: unknown;
  /** The words of its screens, by key. They are translated with the story. */
  labels?: Record<string, string>;
  texts?: ShownText[];
}

export interface Rename {
  kind: "scene" | "variable" | "stat" | "character" | "asset";
  from: string;
  to: string;
}

interface VariableBase {
  /** As declared. One that belongs to a character is "mara.trust". */
  name: string;
  /** The character that it belongs to. */
  character?: string;
  /** The player sets it in the game's settings, so a story may meet any of its values at any time. */
  setByPlayer?: true;
  /** It outlives a playthrough: in the profile, which all games and saves share, or from an ending into New Game+. */
  keep?: "profile" | "new_game_plus";
  /** It tells whether the ending with this id has been found. */
  seen?: string;
}

export interface Level {
  name: string;
  from: number;
}

export type Variable = VariableBase &
  (
    | { type: "boolean"; start: boolean }
    | { type: "whole" | "decimal"; start: number; min: number; max: number; levels?: Level[] }
    | { type: "one_of"; start: string; values: string[]; renamed?: [from: string, to: string][] }
    // `holds` is all that a feature puts in it: an id from the cast, or one of some texts.
    | { type: "text"; start: string; maxLength?: number; holds?: "id" | "folded id" | string[] }
  );

/** How a character is named and spoken of. */
export interface Persona {
  name: string;
  /** "she/her", "he/him", "they/them", or up to five forms of one's own: "xe/xem/xyr/xyrs/xemself". */
  pronouns: string;
}

export interface Presentation extends Persona {
  id: string;
}

export interface Character extends Persona {
  /** As declared. */
  id: string;
  color?: string;
  about?: string;
  /** Folded. The first is the one shown by default. */
  expressions: string[];
  /** The variable "ID.presentation" picks one of these. */
  presentations?: Presentation[];
  /** The player's own character, whose persona is in the variables "ID.name" and "ID.pronouns". */
  player?: true;
  /** The text variable that holds the name. */
  nameFrom?: string;
}

export interface OptionKind {
  id: string;
  label: string;
  icon?: string;
  color?: string;
}

export type NodeKind = "scene" | "date" | "ending";

export interface ProgramNode {
  id: string;
  /** As written. */
  name: string;
  kind: NodeKind;
  /** From `@title`, else the name. */
  title: Text;
  /** The character of `@with`. */
  partner?: string;
  when?: Expr;
  priority: number;
  /** A pool passes over it once it has been visited. */
  once?: true;
  /** Running past the last op is running out. */
  code: Op[];
}

export interface Pool {
  id: string;
  /** In written order. */
  members: { node: string; weight: Expr }[];
}

/** What a stat gains, for the character after `for` and for each other one of the puzzle's audience. */
export interface PuzzleGain {
  /** As declared. */
  stat: string;
  reader: number;
  others: number;
}

export interface PuzzleOutcome {
  label: string;
  sets: { variable: string; value: Value }[];
  gains?: PuzzleGain[];
}

export interface Puzzle {
  id: string;
  /** Names the plugin that plays it. */
  type: string;
  title: string;
  /** Whatever cannot show the puzzle offers these as a choice. */
  outcomes: PuzzleOutcome[];
  /** The ids, as declared, of those who witness it. */
  audience?: string[];
  /** The scripts and style sheets of its view, in order. See `PuzzleType`. */
  resources?: string[];
  texts?: ShownText[];
  /** For the plugin alone. */
  config: unknown;
}
