import { headerLines } from "#compiler";
import type { Change } from "#schemas";
import { changesIn, lineRemoval, linesAfter, replaceRange, type ScriptNode } from "./script-node.ts";

/**
 * Sets the `occurrence`th header line of a name, or adds one if there are fewer. `value` is script text, or
 * true for a line without any, such as `@once`. False or "" removes the line.
 */
export function setHeader(node: ScriptNode, name: string, value: string | boolean, occurrence = 0): Change[] {
  const { tree } = node;
  const lines = headerLines(tree, name);
  const written = lines[occurrence];
  if (!value) return written ? changesIn(node, [lineRemoval(tree.source, written)]) : [];

  const line = value === true ? `@${name}` : `@${name} ${value}`;
  if (!written) {
    const anchor = (lines.at(-1) ?? tree.header.at(-1))?.to ?? 0;
    return changesIn(node, [linesAfter(tree.source, anchor, [line])]);
  }
  if (value === true) return [];
  const argument = Object.values(written.args)[0];
  return argument
    ? replaceRange(node, { from: argument.from, to: written.to }, value)
    : replaceRange(node, written, line);
}
