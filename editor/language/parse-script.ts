import { limit } from "./diagnostics.ts";
import { MAX_NODES_PER_FILE, MAX_PROBLEMS } from "./limits.ts";
import { DEFAULT_DIALECT, parseNode, unreadNode } from "./parse-node.ts";
import { problem, tooManyProblems } from "./problem.ts";
import { splitNodes } from "./split-script.ts";
import type { Dialect, NodeTree, PlacedNode } from "./tree.ts";

/** The earlier trees that the sources still match. Most edits touch one place, so both ends are tried first. */
function matchTrees(sources: readonly string[], earlier: readonly PlacedNode[]): (NodeTree | undefined)[] {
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
 * Reads a script file that `splitNodes` has split. With the result for an earlier version of the file, nodes
 * whose text is the same keep their trees.
 */
export function parseNodes(
  sources: readonly string[],
  dialect: Dialect,
  earlier: readonly PlacedNode[],
): PlacedNode[] {
  if (sources.length > MAX_NODES_PER_FILE) {
    const cause = limit(`A file can have at most ${MAX_NODES_PER_FILE.toLocaleString("en")} scenes.`);
    const tree = unreadNode(sources.join(""), problem(cause, { from: 0, to: 0 }));
    return [{ from: 0, to: tree.source.length, line: 1, tree }];
  }

  const kept = matchTrees(
    sources,
    earlier.filter(({ tree }) => !tree.isCutShort),
  );
  const nodes: PlacedNode[] = [];
  let from = 0;
  let line = 1;
  let problems = 0;
  for (const [index, source] of sources.entries()) {
    const givesUp = problems > MAX_PROBLEMS;
    const tree = givesUp
      ? unreadNode(sources.slice(index).join(""), tooManyProblems(0))
      : (kept[index] ?? parseNode(earlier.length > 0 ? detach(source) : source, dialect));
    nodes.push({ from, to: from + tree.source.length, line, tree });
    if (givesUp) break;
    from += tree.source.length;
    line += tree.lineCount;
    problems += tree.problems.length;
  }
  return nodes;
}

/** Reads a script file. Text above the first "==" line comes as a node without a head. */
export function parseScript(text: string, dialect: Dialect = DEFAULT_DIALECT): PlacedNode[] {
  return parseNodes(splitNodes(text), dialect, []);
}
