import { allStatements, type NodeTree, type Statement, type Word } from "#language";
import type { Change } from "#schemas";
import { lineStart } from "../text-edits.ts";
import { changesIn, lineRemoval, linesAfter, replaceRange, type ScriptNode } from "./script-node.ts";

const MARK = /^\/\/\s*/;

export function commentText({ text }: Word): string {
  return text.replace(MARK, "");
}

/** The comments between a statement of the body and the one before it. With none given, those after the last. */
export function commentsAbove(tree: NodeTree, statement?: Statement): Word[] {
  const end = statement?.from ?? Infinity;
  const before = allStatements(tree).findLast(
    (other) => other.from < end && !tree.header.some((line) => line === other),
  );
  return tree.comments.filter(({ from }) => from > (before?.from ?? -1) && from < end);
}

/** Makes those comments read as `text`, one for each of its lines. */
export function setComments(node: ScriptNode, statement: Statement | undefined, text: string): Change[] {
  const { source } = node.tree;
  const comments = commentsAbove(node.tree, statement);
  const lines = text.trim() === "" ? [] : text.split("\n").map((line) => line.trim());
  const changed = comments.flatMap((comment, index) => {
    const line = lines[index];
    if (line === undefined) return changesIn(node, [lineRemoval(source, comment)]);
    return line === commentText(comment) ? [] : replaceRange(node, comment, `// ${line}`.trimEnd());
  });
  const added = lines.slice(comments.length).map((line) => `${statement?.indent ?? ""}// ${line}`.trimEnd());
  const after = statement ? lineStart(source, statement.from) - 1 : source.trimEnd().length;
  return [...changed, ...changesIn(node, [linesAfter(source, after, added)])];
}
