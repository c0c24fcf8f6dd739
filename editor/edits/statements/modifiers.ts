import type { Modifier, Statement } from "#language";
import { foldName, type Change, type TextEdit } from "#schemas";
import { toNarration } from "./field-text.ts";
import { changesIn, replaceRange, type ScriptNode } from "./script-node.ts";

/** "if", "once", "locked", or an option's kind such as "flirt". */
export function modifierName(modifier: Modifier): string {
  return modifier.kind === "kind" ? foldName(modifier.name.text) : modifier.kind;
}

function removal(source: string, { from, to }: Modifier): TextEdit {
  let start = from;
  while (source[start - 1] === " " || source[start - 1] === "\t") start--;
  return { from: start, to, insert: "" };
}

/** `value` is the condition for "if", and true for the others. False or "" clears the modifier. */
export function setModifier(
  node: ScriptNode,
  statement: Statement,
  name: string,
  value: string | boolean,
): Change[] {
  const written = statement.modifiers.filter((modifier) => modifierName(modifier) === foldName(name));
  const kept = value ? written.shift() : undefined;
  const cleared = changesIn(
    node,
    written.map((modifier) => removal(node.tree.source, modifier)),
  );
  if (!value) return cleared;
  if (kept) return kept.kind === "if" ? [...replaceRange(node, kept, `@if ${value}`), ...cleared] : cleared;
  const insert = value === true ? ` @${name}` : ` @${name} ${value}`;
  const { from, to } = statement;
  const line = node.tree.source.slice(from, to);
  const isNarration = statement.kind === "line" && !statement.speaker;
  const escape = isNarration && toNarration(line) !== line ? "\\" : "";
  return changesIn(node, [
    { from, to: from, insert: escape },
    { from: to, to, insert },
  ]);
}
