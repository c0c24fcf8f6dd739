import { limit } from "./diagnostics.ts";
import { MAX_NODES_PER_FILE, MAX_PROBLEMS } from "./limits.ts";
import { DEFAULT_DIALECT, parseNode, startsNode, unreadNode } from "./parse-node.ts";
import { problem, tooManyProblems } from "./problem.ts";
import type { Dialect, NodeTree, PlacedNode } from "./tree.ts";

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

function splitNodes(text: string): string[] {
  const sources: string[] = [];
  for (let from = 0; from < text.length;) {
    const to = nextNodeStart(text, from);
    sources.push(text.slice(from, to));
    from = to;
  }
  return sources;
}

/** The earlier trees that the sources still match. Most edits touch one place, so both ends are tried first. */
function matchTrees(sources: string[], earlier: readonly PlacedNode[]): (NodeTree | undefined)[] {
  const shared = Math.min(sources.length, earlier.length);
  let head = 0;
  while (head < shared && earlier[head]!.tree.source === sources[head]) head++;
  let tail = 0;
  while (head + tail < shared && earlier.at(-1 - tail)!.tree.source === sources.at(-1 - tail)) tail++;

  const between = new Map(earlier.slice(head, earlier.length - tail).map(({ tree }) => [tree.source, tree]));
  return sources.map((source, index) => {
    if (index < head) return earlier[index]!.tree;
    if (index >= sources.length - tail) return earlier.at(index - sources.length)!.tree;
    return between.size > 0 ? between.get(source) : undefined;
  });
}

/** V8's slices keep their whole parent alive, which would leak one copy of the file for each edited node. */
function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/**
 * Reads a script file. Text above the first "==" line comes as a node without a head. With the result for
 * an earlier version of the file, nodes whose text is the same keep their trees.
 */
export function parseScript(
  text: string,
  dialect: Dialect = DEFAULT_DIALECT,
  earlier: readonly PlacedNode[] = [],
): PlacedNode[] {
  const sources = splitNodes(text);
  if (sources.length > MAX_NODES_PER_FILE) {
    const cause = limit(`A file can have at most ${MAX_NODES_PER_FILE.toLocaleString("en")} scenes.`);
    return [
      { from: 0, to: text.length, line: 1, tree: unreadNode(text, problem(cause, { from: 0, to: 0 })) },
    ];
  }

  const kept = matchTrees(
    sources,
    earlier.filter(({ tree }) => !tree.isCutShort),
  );
  const nodes: PlacedNode[] = [];
  let problems = 0;
  for (let from = 0, line = 1; from < text.length;) {
    const source = sources[nodes.length]!;
    const tree =
      problems > MAX_PROBLEMS
        ? unreadNode(text.slice(from), tooManyProblems(0))
        : (kept[nodes.length] ?? parseNode(earlier.length > 0 ? detach(source) : source, dialect));
    nodes.push({ from, to: from + tree.source.length, line, tree });
    from += tree.source.length;
    line += tree.lineCount;
    problems += tree.problems.length;
  }
  return nodes;
}
