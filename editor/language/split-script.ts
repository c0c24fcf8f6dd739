import { applyEdits } from "#schemas";
import type { TextEdit } from "#schemas";
import { startsNode } from "./parse-node.ts";

function nextNodeStart(text: string, after: number): number {
  let lineBreak = text.indexOf("\n==", after);
  while (lineBreak >= 0 && !startsNode(text, lineBreak + 1)) lineBreak = text.indexOf("\n==", lineBreak + 1);
  return lineBreak < 0 ? text.length : lineBreak + 1;
}

/** The range of the node that holds an offset, found without reading the rest of the file. */
export function nodeRangeAt(text: string, offset: number): { from: number; to: number } {
  let lineBreak = offset > 0 ? text.lastIndexOf("\n==", offset - 1) : -1;
  while (lineBreak >= 0 && !startsNode(text, lineBreak + 1)) {
    lineBreak = lineBreak > 0 ? text.lastIndexOf("\n==", lineBreak - 1) : -1;
  }
  return { from: lineBreak + 1, to: nextNodeStart(text, lineBreak + 1) };
}

/** The text of each node. Together they are the file. */
export function splitNodes(text: string): string[] {
  const sources: string[] = [];
  for (let from = 0; from < text.length;) {
    const to = nextNodeStart(text, from);
    sources.push(text.slice(from, to));
    from = to;
  }
  return sources;
}

/** What `splitNodes` gives for the edited file, found from the nodes around the edits alone. */
export function editNodes(sources: readonly string[], edits: readonly TextEdit[]): string[] {
  const earliest = edits.reduce((least, { from }) => Math.min(least, from), Infinity);
  const latest = edits.reduce((most, { to }) => Math.max(most, to), 0);
  // An edit can unmake a "==" line, so the node before the first edited one is read again too.
  let first = 0;
  let start = 0;
  while (
    first + 2 < sources.length &&
    start + sources[first]!.length + sources[first + 1]!.length <= earliest
  )
    start += sources[first++]!.length;
  let after = first;
  for (let end = start; after < sources.length && end <= latest; after++) end += sources[after]!.length;

  const shifted = edits.map(({ from, to, insert }) => ({ from: from - start, to: to - start, insert }));
  const edited = applyEdits(sources.slice(first, after).join(""), shifted);
  return sources.slice(0, first).concat(splitNodes(edited), sources.slice(after));
}
