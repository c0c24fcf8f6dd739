import { formulaArgument, walk, type NodeTree, type Statement } from "#language";
import type { Change, TextEdit } from "#schemas";
import { EditRefused, lineEnd, lineStart } from "../text-edits.ts";
import { indentAt, indentStep, reindent } from "./indent.ts";
import {
  changesIn,
  isElse,
  lineRemoval,
  linesAfter,
  replaceRange,
  siblingsAt,
  slotOf,
  type ScriptNode,
  type Slot,
} from "./script-node.ts";

/** Only an `@else` may come between the branches of an `@if`, so anything else goes after the last. */
function pastBranches(tree: NodeTree, slot: Slot): Slot {
  const siblings = siblingsAt(tree, slot);
  let index = Math.min(slot.index, siblings.length);
  while (isElse(siblings[index])) index++;
  return { ...slot, index };
}

/** An offset in the line after which a slot's new lines go. */
function anchorOf(tree: NodeTree, slot: Slot): number {
  const before = siblingsAt(tree, slot)[slot.index - 1]?.end ?? slot.parent?.to ?? 0;
  return Math.max(before, tree.header.at(-1)?.to ?? 0);
}

/** `script` is one or more statements, with bodies indented by two spaces a level. */
export function insertStatements(node: ScriptNode, wanted: Slot, script: string): Change[] {
  const { tree } = node;
  const slot = /^@else\b/i.test(script) ? wanted : pastBranches(tree, wanted);
  const lines = reindent(script, indentAt(node, slot), indentStep(tree.source, node.text));
  return changesIn(node, [linesAfter(tree.source, anchorOf(tree, slot), lines)]);
}

/** Adds statements at the end of the node, or of the body of an option or a branch. */
export function appendStatements(node: ScriptNode, parent: Statement | undefined, script: string): Change[] {
  return insertStatements(node, { parent, index: (parent ?? node.tree).body.length }, script);
}

/** Rewrites a statement's own line, modifiers and all. Its indent and its body stay. */
export function replaceStatement(node: ScriptNode, statement: Statement, line: string): Change[] {
  return replaceRange(node, statement, line);
}

/** Comments stay, also those in a body that goes. */
function removals(tree: NodeTree, statements: readonly Statement[]): TextEdit[] {
  const edits: TextEdit[] = [];
  walk(statements, (statement) => {
    const edit = lineRemoval(tree.source, statement);
    if (edits.at(-1)?.to === edit.from) edits.at(-1)!.to = edit.to;
    else edits.push(edit);
  });
  return edits;
}

/** Empties the body of an option or a branch, and gives it `script` if that is not empty. */
export function replaceBody(node: ScriptNode, parent: Statement, script: string): Change[] {
  const added = script ? insertStatements(node, { parent, index: 0 }, script) : [];
  return [...added, ...changesIn(node, removals(node.tree, parent.body))];
}

/** Two choices would run together once the statements between them are gone. */
function partChoices(tree: NodeTree, slot: Slot, gone: readonly Statement[]): TextEdit[] {
  const siblings = siblingsAt(tree, slot);
  const before = siblings[slot.index - 1];
  const after = siblings[slot.index + gone.length];
  const isBetween = before?.kind === "option" && after?.kind === "option";
  if (!isBetween || gone[0]!.kind === "option" || gone[0]!.kind === "separator") return [];
  return [linesAfter(tree.source, before.end, [`${after.indent}---`])];
}

/** The next branch becomes the first, so that it is not left without an `@if`. */
function promoteBranch(tree: NodeTree, gone: Statement, next: Statement | undefined): TextEdit[] {
  if (!isElse(next) || next?.kind !== "directive" || isElse(gone)) return [];
  const own = formulaArgument(next, "when");
  if (own) return [{ from: next.from, to: own.from, insert: "@if " }];
  const lost = gone.kind === "directive" ? formulaArgument(gone, "when") : undefined;
  const when = lost ? `not (${tree.source.slice(lost.from, lost.to)})` : "true";
  return [{ from: next.from, to: next.to, insert: `@if ${when}` }];
}

/** Removes a statement with its body. */
export function removeStatement(node: ScriptNode, statement: Statement): Change[] {
  const { tree } = node;
  const slot = slotOf(tree, statement);
  return changesIn(node, [
    ...partChoices(tree, slot, [statement]),
    ...removals(tree, [statement]),
    ...promoteBranch(tree, statement, siblingsAt(tree, slot)[slot.index + 1]),
  ]);
}

/** A statement and those that cannot be parted from it: the branches of an `@if` move together. */
export function unitOf(tree: NodeTree, statement: Statement): Statement[] {
  const slot = slotOf(tree, statement);
  const siblings = siblingsAt(tree, slot);
  let first = slot.index;
  while (isElse(siblings[first])) first--;
  return siblings.slice(first, pastBranches(tree, { ...slot, index: slot.index + 1 }).index);
}

/** The comments right above a statement are about it. */
function startWithComments({ source, comments }: NodeTree, statement: Statement): number {
  let from = lineStart(source, statement.from);
  for (const comment of comments.toReversed()) {
    if (lineEnd(source, comment.to) === from - 1) from = lineStart(source, comment.from);
  }
  return from;
}

/** Moves a statement with its body and its comments. The slot counts as it is before the move. */
export function moveStatement(node: ScriptNode, statement: Statement, wanted: Slot): Change[] {
  const { tree } = node;
  const unit = unitOf(tree, statement);
  const first = unit[0]!;
  const home = slotOf(tree, first);
  const slot = pastBranches(tree, wanted);
  const range = { from: startWithComments(tree, first), to: lineEnd(tree.source, unit.at(-1)!.end) };
  if (slot.parent && slot.parent.from >= range.from && slot.parent.from < range.to) {
    throw new EditRefused("A beat cannot be moved inside itself.");
  }
  const distance = slot.index - home.index;
  if (slot.parent === home.parent && distance >= 0 && distance <= unit.length) return [];

  const indent = indentAt(node, slot);
  const lines = tree.source
    .slice(range.from, range.to)
    .split("\n")
    .map((line) =>
      line.trim() && line.startsWith(first.indent) ? indent + line.slice(first.indent.length) : line,
    );
  return changesIn(node, [
    linesAfter(tree.source, anchorOf(tree, slot), lines),
    ...partChoices(tree, home, unit),
    lineRemoval(tree.source, range),
  ]);
}
