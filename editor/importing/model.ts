import type { Operator } from "#language";
import type { CastEntry, Mark, NodeKind, Value } from "#schemas";

// What an importer hands to the writer. Scenes, variables and characters go by their names in the source,
// whatever those are: the writer makes valid ones, infers types and escapes text.

/** A piece of the source, for the comment and the report if it cannot be converted. */
export interface Origin {
  file: string;
  line: number;
  /** A short name for its kind, such as "<<script>>". */
  construct: string;
  source: string;
}

export type ValueType = "boolean" | "whole" | "decimal" | "text";

/** "/" keeps the fraction and "div" drops it. "+" also joins text. Any value can stand as a condition. */
export type Expression =
  | { kind: "value"; value: Value }
  | VariableUse
  | { kind: "visits"; scene: string }
  | { kind: "not" | "negate"; operand: Expression }
  | { kind: "binary"; operator: Operator | "div"; left: Expression; right: Expression }
  | { kind: "call"; name: string; args: Expression[] }
  | { kind: "unconverted"; origin: Origin };

/** With a character it is a stat, which every character then has. */
export interface VariableUse {
  kind: "variable";
  name: string;
  character?: string;
}

export type TextPart =
  | string
  | Mark
  | { kind: "insert"; value: Expression; filters?: string[] }
  | { kind: "if"; when: Expression; yes: Text; no: Text };

export type Text = TextPart[];

interface Guarded {
  when?: Expression;
  once?: boolean;
  origin?: Origin;
}

/** What a line or an option brings with it from a game that has been translated or recorded. */
export interface Localised {
  /** Kept in strings.csv. */
  id?: string;
  /** By BCP 47 tag. */
  translations?: Map<string, Text>;
}

/** An option whose condition cannot be converted is always offered, so that play can go on. */
export interface Option extends Guarded, Localised {
  text: Text;
  locked?: boolean;
  body: Step[];
}

/** Without a condition it always holds. One that cannot be converted never does. */
export interface Branch {
  when?: Expression;
  body: Step[];
  origin?: Origin;
}

/** A string is written as it is. */
export type DirectivePart =
  | string
  | { character: string; expression?: string }
  | { scene: string }
  | { value: Expression; type?: ValueType }
  | { text: Text };

export type Step = Guarded &
  (
    | ({ kind: "line"; text: Text; speaker?: string; expression?: string } & Localised)
    | { kind: "choice"; options: Option[] }
    | { kind: "if"; branches: Branch[] }
    | { kind: "set"; variable: VariableUse; value: Expression }
    | { kind: "jump" | "call"; scene: string }
    | { kind: "directive"; name: string; parts: DirectivePart[] }
    | { kind: "ending" } // to the ending that applies
    | { kind: "comment"; text: string }
    | { kind: "unconverted"; origin: Origin }
  );

export interface Scene {
  name: string;
  kind: NodeKind;
  /** Names its script file. */
  chapter: string;
  title?: string;
  tags?: string[];
  /** On the map, in pixels. */
  position?: { x: number; y: number };
  /** Directives such as `@pool` and `@when`. */
  header?: Step[];
  body: Step[];
}

export interface DeclaredVariable {
  start?: Value;
  /** Without it, the type follows from the start and from how the story uses the variable. */
  type?: ValueType;
  /** It is shared by every playthrough. */
  isKept?: boolean;
  /** All the values that a text can have, when each is a name. */
  oneOf?: string[];
  about?: string;
}

/** Text of the source, and the line on which it starts. */
export interface Excerpt {
  file: string;
  line: number;
  text: string;
}

/** Where the writer's words stand in the source. Those that the project lacks go into the report. */
export interface Wording {
  parts: Excerpt[];
  /** Global. It matches the code in a line that holds none of the writer's words. */
  syntax: RegExp;
  /** The format's own words, in small letters and parted by spaces. */
  keywords: string;
}

export interface ImportedStory {
  title: string;
  author?: string;
  language?: string;
  start: string;
  scenes: Scene[];
  /** Variables and speakers that are used need not be declared. */
  variables?: Map<string, DeclaredVariable>;
  cast?: Map<string, CastEntry>;
  /** The source file of each picture or sound, by its path in the project. */
  assets?: Map<string, string>;
  /** The source file of each character's picture for an expression. */
  sprites?: { character: string; expression: string; file: string }[];
  /** The game's own directives, each with a line on what it is. */
  directives?: Map<string, string>;
  /** By BCP 47 tag, the translated title and the characters' translated names. */
  translatedNames?: Map<string, { title?: string; cast: Map<string, string> }>;
  /** What the report should say besides, a sentence each. */
  notes?: string[];
  /** Without it, the project is not compared with its source. */
  wording?: Wording;
}
