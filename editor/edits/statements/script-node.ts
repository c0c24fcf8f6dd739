import type { NodeTree, Statement } from "#language";
import type { Change, Range, TextEdit } from "#schemas";
import { editsInFile, lineEnd, lineStart, narrowEdit, shiftEdit } from "../text-edits.ts";

/** A node as it stands in its file now. Statements handed to an edit must come from this `tree`. */
export interface ScriptNode {
  file: string;
  /** The whole file, whose way of indenting new bodies follow. */
  text: string;
  /** Where the node starts in `text`. */
  from: number;
  tree: NodeTree;
}

/** A gap between statements: before `index` in the body of `parent`, or of the node if there is none. */
export interface Slot {
  parent?: Statement;
  index: number;
}

export function changesIn(node: ScriptNode, edits: readonly TextEdit[]): Change[] {
  return editsInFile(node.file, edits, node.from);
}

/** Replaces a range of the node, such as a jump's target, touching only the characters that differ. */
export function replaceRange(node: ScriptNode, { from, to }: Range, text: string): Change[] {
  return changesIn(node, [shiftEdit(narrowEdit(node.tree.source.slice(from, to), text), from)]);
}

/** Takes out whole lines, with the line break before them: a node's last line may have none after it. */
export function lineRemoval(source: string, { from, to }: Range): TextEdit {
  return { from: Math.max(0, lineStart(source, from) - 1), to: lineEnd(source, to), insert: "" };
}

export function linesAfter(source: string, offset: number, lines: readonly string[]): TextEdit {
  const at = lineEnd(source, offset);
  return { from: at, to: at, insert: lines.map((line) => `\n${line}`).join("") };
}

export function siblingsAt(tree: NodeTree, { parent }: Slot): readonly Statement[] {
  return (parent ?? tree).body;
}

/** The slot just before a statement of the node's body, at any depth. */
export function slotOf(tree: NodeTree, statement: Statement): Slot {
  let parent: Statement | undefined;
  for (;;) {
    const { body }: { body: readonly Statement[] } = parent ?? tree;
    const index = body.findLastIndex(({ from }) => from <= statement.from);
    if (body[index] === statement) return { parent, index };
    parent = body[index];
    if (!parent) throw new Error("The statement is not in the body of this node.");
  }
}

export function isDirective(statement: Statement | undefined, ...names: string[]): boolean {
  return statement?.kind === "directive" && names.includes(statement.directive.name);
}

export function isElse(statement: Statement | undefined): boolean {
  return isDirective(statement, "else", "else if");
}

export function takesBody(statement: Statement): boolean {
  return statement.kind === "directive" ? statement.directive.hasBody === true : statement.kind === "option";
}
