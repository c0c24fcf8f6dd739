import type { ScriptNode, Slot } from "./script-node.ts";

const FIRST_BODY = /^(?:\*[ \t]|@if|@else).*\n([ \t]+)\S/im;
const DEFAULT_STEP = "  ";

/** What a text adds for each level of a body. */
export function indentStep(...texts: string[]): string {
  for (const text of texts) {
    const step = FIRST_BODY.exec(text)?.[1];
    if (step) return step;
  }
  return DEFAULT_STEP;
}

export function indentAt(node: ScriptNode, { parent }: Slot): string {
  if (!parent) return "";
  return parent.body[0]?.indent ?? parent.indent + indentStep(node.tree.source, node.text);
}

/** Indents script that was written with two spaces a level. */
export function reindent(script: string, base: string, step: string): string[] {
  return script
    .split("\n")
    .map((line) => line && base + line.replace(/^(?: {2})+/, (spaces) => step.repeat(spaces.length / 2)));
}
