import type { LineStatement, OptionStatement } from "#language";
import type { Change } from "#schemas";
import { NO_TEXT_YET, fromFieldText, toFieldText, toNarration } from "./field-text.ts";
import { replaceRange, type ScriptNode } from "./script-node.ts";

/** `script` is the text as `fromFieldText` gives it. */
export function setText(
  node: ScriptNode,
  statement: LineStatement | OptionStatement,
  script: string,
): Change[] {
  const text = script || NO_TEXT_YET;
  const isNarration = statement.kind === "line" && !statement.speaker;
  const gap = statement.text.to === statement.modifiers[0]?.from ? " " : "";
  return replaceRange(node, statement.text, (isNarration ? toNarration(text) : text) + gap);
}

export function speakerPrefix(speaker: string, expression = ""): string {
  if (!speaker) return "";
  return expression ? `${speaker} (${expression}): ` : `${speaker}: `;
}

/** With no speaker the line becomes narration. */
export function setSpeaker(
  node: ScriptNode,
  line: LineStatement,
  speaker: string,
  expression = "",
): Change[] {
  const { from, text } = line;
  if (speaker && line.speaker)
    return replaceRange(node, { from, to: text.from }, speakerPrefix(speaker, expression));
  const words = fromFieldText(toFieldText(node.tree.source.slice(text.from, text.to))).script || NO_TEXT_YET;
  const gap = text.to === line.modifiers[0]?.from ? " " : "";
  const written = speaker ? speakerPrefix(speaker, expression) + words : toNarration(words);
  return replaceRange(node, { from, to: text.to }, written + gap);
}
