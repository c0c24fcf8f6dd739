import { asNarration, escapeProse } from "#language";
import { applyEdits, type Change, type TextEdit } from "#schemas";
import type { Hit } from "./search.ts";
import { narrowEdit } from "./text-edits.ts";

const MAY_BE_SYNTAX = /[\\{[@]/;

/** Splits a list into runs of neighbours that belong together. */
function neighbours(hits: readonly Hit[], together: (a: Hit, b: Hit) => boolean): Hit[][] {
  const groups: Hit[][] = [];
  for (const hit of hits) {
    const group = groups.at(-1);
    if (group && together(group[0]!, hit)) group.push(hit);
    else groups.push([hit]);
  }
  return groups;
}

/** Rewrites one run of words. Whatever the replacement holds, or forms with its neighbours, stays words. */
function replaceInRun(text: string, hits: Hit[], replacement: string): TextEdit {
  const { run, nodeStart } = hits[0]!;
  const range = { from: nodeStart + run!.from, to: nodeStart + run!.to };
  const kept = [...hits, { from: range.to }].map((hit, index) =>
    text.slice(hits[index - 1]?.to ?? range.from, hit.from),
  );
  const spliced = kept.join(replacement);
  if (!MAY_BE_SYNTAX.test(spliced)) return { ...range, insert: spliced };
  const words = kept.map((piece) => piece.replaceAll(/\\(.?)/gu, "$1")).join(replacement);
  return { ...range, insert: words.replace(/\S(.*\S)?/s, escapeProse) };
}

function replaceInLine(text: string, hits: Hit[], replacement: string): TextEdit {
  const { run, nodeStart } = hits[0]!;
  const from = nodeStart + run!.prose.from;
  const before = text.slice(from, nodeStart + run!.prose.to);
  const edits = neighbours(hits, (a, b) => a.run === b.run)
    .map((group) => replaceInRun(text, group, replacement))
    .map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from }));
  // A space left at the start would be read as an indent.
  const words = applyEdits(before, edits).trimStart();
  const edit = narrowEdit(before, run!.isNarration ? asNarration(words) : words);
  return { ...edit, from: from + edit.from, to: from + edit.to };
}

/** The hits are in the order that the search gave them, and `texts` are the ones that it read. */
export function replaceHits(
  texts: ReadonlyMap<string, string>,
  hits: readonly Hit[],
  replacement: string,
): Change[] {
  const inOneLineOfProse = (a: Hit, b: Hit): boolean =>
    a.run !== undefined && a.file === b.file && a.line === b.line;
  return neighbours(hits, inOneLineOfProse).map((group) => {
    const { file, from, to, run } = group[0]!;
    const edit = run
      ? replaceInLine(texts.get(file)!, group, replacement)
      : { from, to, insert: replacement };
    return { kind: "edit", file, ...edit };
  });
}
