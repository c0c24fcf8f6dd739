import { isName, isReservedName } from "#schemas";
import type { NodeKind, Range } from "#schemas";
import { failSyntax, replaceFix, spellingFixes } from "./problem.ts";
import { matchWord, refuseOddSpaces, trimRange, wordAt } from "./scan.ts";
import { plainTextFix } from "./statement.ts";
import type { NodeTree } from "./tree.ts";

export const NODE_KINDS: readonly NodeKind[] = ["scene", "date", "ending"];

/** Turns any words into a name that a script accepts. */
export function toName(words: string): string {
  const name = words.replaceAll(/[^\p{L}\p{M}\p{N}_]+/gu, "_").replaceAll(/^_+|(?<!_)_+$/g, "");
  if (!name) return "untitled";
  if (isReservedName(name)) return `${name}_`;
  return isName(name) ? name : `_${name}`;
}

/** Reads a line such as "== scene quay". */
export function readHead(source: string, line: Range): NonNullable<NodeTree["head"]> {
  const content = trimRange(source, line.from + 2, line.to);
  refuseOddSpaces(wordAt(source, content));
  const kindWord = matchWord(/^\S+/, source, content.from, content.to);
  const kind = NODE_KINDS.find((known) => known === kindWord?.text.toLowerCase());
  if (!kindWord || !kind) {
    const fixes = kindWord ? spellingFixes(kindWord, NODE_KINDS) : [];
    const name = source.slice(content.from, content.to).replaceAll("=", "").trim();
    if (isName(name)) fixes.push(replaceFix(`Make it the scene "${name}"`, line, `== scene ${name}`));
    failSyntax('After "==" comes scene, date or ending, and then a name.', line, [
      ...fixes,
      plainTextFix(line),
    ]);
  }
  const name = wordAt(source, trimRange(source, kindWord.to, line.to));
  if (!name.text) failSyntax(`This ${kind} has no name.`, line);
  if (!isName(name.text) || isReservedName(name.text)) {
    const cause = isName(name.text)
      ? "it is a word of the language"
      : "a name has only letters, digits and _, and starts with no digit";
    const fix = replaceFix(`Call it "${toName(name.text)}"`, name, toName(name.text));
    failSyntax(`"${name.text}" cannot be a name: ${cause}.`, name, [fix]);
  }
  return { kind, kindWord, name, from: line.from, to: line.to };
}
