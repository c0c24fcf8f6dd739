import type { Change, Complaint, Mark, NodeKind, Range, TextEdit } from "#schemas";
import type { Directive } from "./directive.ts";

// Ranges and lines in a tree count from the start of its node's "==" line. That is what lets a tree be
// reused when text above it changes. Add `PlacedNode.from` to get an offset in the file.

export interface Word extends Range {
  text: string;
}

export type Operator = "or" | "and" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/** An expression as written. ("Expression" alone means a character's face in this code.) */
export type Formula = Range &
  (
    | { kind: "literal"; value: boolean | number | string; decimal?: boolean }
    | { kind: "path"; parts: Word[] }
    | { kind: "group"; inner: Formula }
    | { kind: "not" | "negate"; operand: Formula }
    | { kind: "binary"; operator: Operator; left: Formula; right: Formula }
    | { kind: "call"; name: Word; args: Formula[] }
  );

export interface FilterCall {
  name: Word;
  argument?: Word;
}

export type ProsePart = Range &
  (
    | { kind: "words"; text: string } // with its backslashes resolved
    | Mark
    | { kind: "insert"; value: Formula; filters: FilterCall[] }
    | { kind: "if"; when: Formula; yes: ProsePart[]; no: ProsePart[] }
  );

export interface Prose extends Range {
  parts: ProsePart[];
}

/** Its range starts at the "@". A kind such as `@flirt` has the kind "kind". */
export type Modifier = Range &
  ({ kind: "if"; when: Formula } | { kind: "once" | "locked" } | { kind: "kind"; name: Word });

export type Argument =
  | ({ kind: "word" } & Word)
  | ({ kind: "formula"; formula: Formula } & Range)
  | ({ kind: "prose" } & Prose);

/** The range is the statement's own line, without its indent and trailing spaces. */
interface StatementBase extends Range {
  line: number;
  indent: string;
  /** Where its last line ends, counting the body. */
  end: number;
  modifiers: readonly Modifier[];
  /** What is indented under an option, an `@if`, an `@else`, or a broken line. */
  body: readonly Statement[];
}

export interface LineStatement extends StatementBase {
  kind: "line";
  speaker?: Word;
  expression?: Word;
  text: Prose;
}

export interface OptionStatement extends StatementBase {
  kind: "option";
  text: Prose;
}

export interface JumpStatement extends StatementBase {
  kind: "jump";
  target: Word;
}

export interface DirectiveStatement extends StatementBase {
  kind: "directive";
  directive: Directive;
  /** By parameter name. Every required one is present. */
  args: Partial<Record<string, Argument>>;
}

export interface SeparatorStatement extends StatementBase {
  kind: "separator";
}

/** A line that could not be read. It has a problem, and play passes over it and its body. */
export interface BrokenStatement extends StatementBase {
  kind: "broken";
}

export type Statement =
  | LineStatement
  | OptionStatement
  | JumpStatement
  | DirectiveStatement
  | SeparatorStatement
  | BrokenStatement;

/** A diagnostic inside one text, before it has a file, a line and a column. */
export interface Problem extends Range, Complaint {
  /** `edits` are to the same text, and `elsewhere` to other files. */
  fixes: { title: string; edits: TextEdit[]; elsewhere?: Change[] }[];
}

export interface NodeTree {
  /** From the "==" line up to the next one. */
  source: string;
  lineCount: number;
  /** A limit stopped the reading, so the source has lines that the tree lacks. */
  isCutShort?: true;
  /** Missing when the "==" line is broken, and for the text above a file's first node. */
  head?: Range & { kind: NodeKind; kindWord: Word; name: Word };
  /** `@title`, `@when` and the other header lines. */
  header: DirectiveStatement[];
  body: Statement[];
  comments: (Word & { line: number })[];
  problems: Problem[];
}

export interface PlacedNode extends Range {
  /** The line of the file on which it starts, from 1. */
  line: number;
  tree: NodeTree;
}

/** The project's declarations that change how a line is read. */
export interface Dialect {
  /** Folded names of the option kinds, "flirt" among them. */
  optionKinds: ReadonlySet<string>;
  /** The project's own directives, by folded name. */
  directives?: ReadonlyMap<string, Directive>;
}
