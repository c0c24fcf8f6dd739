export type Value = boolean | number | string;

/** "/" keeps fractions and "div" rounds toward zero. "join" is "+" on text. */
export type BinaryOperator =
  | "or"
  | "and"
  | "=="
  | "!="
  | "<"
  | "<="
  | ">"
  | ">="
  | "+"
  | "-"
  | "*"
  | "/"
  | "div"
  | "%"
  | "join";

export type FunctionName = "random" | "min" | "max" | "round" | "floor" | "ceil";

export const PRONOUN_FORMS = ["subject", "object", "possessive", "independent", "reflexive"] as const;
export type PronounForm = (typeof PRONOUN_FORMS)[number];

/** "plural" is true when the character's pronoun takes a plural verb. */
export type Trait = "name" | "plural" | PronounForm;

/** A type-checked expression. Operands are evaluated left to right; "and" and "or" stop early. */
export type Expr =
  | { kind: "value"; value: Value }
  | { kind: "variable"; name: string }
  | { kind: "visits"; node: string }
  | { kind: "trait"; character: string; trait: Trait }
  | { kind: "not" | "negate"; operand: Expr }
  | { kind: "binary"; operator: BinaryOperator; left: Expr; right: Expr }
  | { kind: "function"; name: FunctionName; args: Expr[] }
  | { kind: "if"; when: Expr; yes: Expr; no: Expr };

export type Filter = "cap" | "upper" | "lower" | "short";

export type Mark =
  | { kind: "mark"; mark: "i" | "/i" | "b" | "/b" | "br" | "/speed" }
  | { kind: "mark"; mark: "pause" | "speed"; amount: number };

/** Phrases that agree with a number, by the plural rules of a language. */
export interface Counting {
  type: "cardinal" | "ordinal";
  language: string;
  /** Each phrase is in pieces, between which the number goes. */
  forms: Partial<Record<Intl.LDMLPluralRule, string[]>> & { other: string[] };
}

export type TextPart =
  | string
  | Mark
  | { kind: "insert"; value: Expr; filters: Filter[]; counting?: Counting }
  | { kind: "if"; when: Expr; yes: Text; no: Text };

/** Plain words, or parts when there are values or markup. */
export type Text = string | TextPart[];

export interface Option {
  id: string;
  at: number;
  text: Text;
  /** The op where its body starts. */
  to: number;
  when?: Expr;
  once?: true;
  /** Shown greyed when `when` fails. */
  locked?: true;
  kinds?: string[];
}

/** A stage direction's arguments by parameter name. An asset is given by its key, or is null for "none". */
export type DirectionArgs = Record<string, string | number | null>;

/** `at` counts lines from the node's "==" line, which is 0. `to` is an index into the node's code. */
export type Op = { at: number } & (
  | { op: "line"; id: string; text: Text; speaker?: string; expression?: string }
  // With no option left, play goes on at `to`.
  | { op: "choice"; options: Option[]; to: number }
  | { op: "goto"; to: number }
  | { op: "unless"; when: Expr; to: number }
  // Falls through the first time, and goes to `to` ever after.
  | { op: "once"; id: string; to: number }
  | { op: "set"; variable: string; value: Expr }
  | { op: "jump"; node: string }
  | { op: "ending" }
  | { op: "call"; id: string; node: string }
  | { op: "draw" | "offer"; id: string; pool: string }
  | { op: "return" | "end" }
  | { op: "direct"; name: string; args: DirectionArgs }
  // One of the project's own directives. Its text is filled in and passed on as the argument "text".
  | { op: "direct"; name: string; args: DirectionArgs; text: Text }
  | { op: "ask"; id: string; variable: string; text: Text }
  | { op: "puzzle"; id: string; puzzle: string; character?: string }
);
