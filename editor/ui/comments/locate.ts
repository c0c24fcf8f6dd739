import { distance } from "fastest-levenshtein";
import type { Snapshot } from "#pipeline";
import { LONGEST_QUOTE } from "#schemas";
import type { CommentPlace, Range } from "#schemas";
import type { Workspace } from "#workspace";

/** A line is taken for a rewording of the quote if no more than this share of it differs. */
const MOST_CHANGED = 0.5;

type Source = Pick<Workspace, "text" | "anchorAt" | "findAnchor">;
type Nodes = Pick<Snapshot, "placeOf">;

export interface Line extends Range {
  file: string;
  text: string;
}

/** `isLost` says that the line is gone, and this is only near where it was. */
export type Whereabouts = Line & { isLost?: boolean };

function lineAt(source: Source, file: string, offset: number): Line {
  const text = source.text(file) ?? "";
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  const line = text.slice(start, end < 0 ? undefined : end);
  const from = start + line.length - line.trimStart().length;
  return { file, from, to: from + line.trim().length, text: line.trim() };
}

function linesIn(source: Source, { file, from, to }: Omit<Line, "text">): Line[] {
  let offset = from;
  return (source.text(file) ?? "")
    .slice(from, to)
    .split("\n")
    .map(({ length }) => lineAt(source, file, (offset += length + 1) - 1));
}

function changeIn({ text }: Line, quote: string): number {
  const shown = text.slice(0, LONGEST_QUOTE);
  return distance(shown, quote) / Math.max(shown.length, quote.length, 1);
}

export function placeAt(
  source: Source,
  file: string,
  offset: number,
  what: Pick<CommentPlace, "on" | "node">,
): CommentPlace {
  const { from, to, text } = lineAt(source, file, offset);
  // The middle of a line outlasts a new speaker or a new ending, and a node's "==" outlasts its name.
  const anchor = source.anchorAt(file, what.on === "node" ? from : Math.floor((from + to) / 2));
  return { ...what, file, anchor, quote: text.slice(0, LONGEST_QUOTE) };
}

/** Where a comment's line is now. Gives undefined if its file and its node are both gone. */
export function locate(
  source: Source,
  nodes: Nodes,
  { on, anchor, node, quote, file }: CommentPlace,
): Whereabouts | undefined {
  const found = source.findAnchor(anchor);
  const anchored = found && lineAt(source, found.file, found.offset);
  if (found?.isIntact) return anchored;

  const range = node === undefined ? undefined : nodes.placeOf(node);
  const head = range && lineAt(source, range.file, range.from);
  if (on === "node" && head) return head;

  // The line was replaced, cut and pasted, or this is another copy of the project.
  const exact = source.text(found?.file ?? file)?.indexOf(quote) ?? -1;
  const candidates = [anchored, ...(range ? linesIn(source, range) : [])].filter(
    (line) => line !== undefined,
  );
  const elsewhere = exact < 0 ? undefined : lineAt(source, found?.file ?? file, exact);
  if (elsewhere?.text === quote) candidates.push(elsewhere);
  const [best] = candidates
    .map((line) => ({ line, change: changeIn(line, quote) }))
    .sort((a, b) => a.change - b.change);
  if (best && best.change <= MOST_CHANGED) return best.line;
  const near = anchored ?? head;
  return near && { ...near, isLost: true };
}
