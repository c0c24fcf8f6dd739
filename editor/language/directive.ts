export type AssetFolder = "backgrounds" | "pictures" | "music" | "ambience" | "sounds" | "voice";

export type ParameterType =
  | { type: "node" | "pool" | "puzzle" | "screen" | "character" | "variable" | "number" | "prose" }
  /** One of the expressions of the character named before it. Brackets around it are optional. */
  | { type: "expression" }
  | { type: "asset"; folder: AssetFolder; allowsNone?: true }
  | { type: "word"; words: readonly string[] }
  /** "assigned" is whatever the variable named before it holds. */
  | { type: "formula"; yields: "boolean" | "whole" | "assigned" };

export type Parameter = ParameterType & {
  name: string;
  /** Its label in a form. */
  label: string;
  optional?: true;
  /** A word that reads well before it and may be left out, as "at" in `@show mara at left`. */
  lead?: string;
};

/** All that the parser, the checks, completion, hover text, forms and the reference know of a directive. */
export interface Directive {
  /** Without the "@". */
  name: string;
  /** Header lines come first in a node. A stage direction is passed to the player as it stands, and a custom one to its page. */
  role: "header" | "flow" | "stage" | "custom";
  label: string;
  summary: string;
  example: string;
  parameters: readonly Parameter[];
  /** Lines may be indented under it. */
  hasBody?: true;
}
