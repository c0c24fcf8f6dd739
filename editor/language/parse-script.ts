import { sharedEnds } from "#schemas";
import { limit } from "./diagnostics.ts";
import { MAX_NODES_PER_FILE, MAX_PROBLEMS } from "./limits.ts";
import { DEFAULT_DIALECT, parseNode, unreadNode } from "./parse-node.ts";
import { problem, tooManyProblems } from "./problem.ts";
import { splitNodes } from "./split-script.ts";
import type { Dialect, NodeTree, PlacedNode } from "./tree.ts";

/** Finds the earlier node that a source still matches. Most edits touch one place, so both ends are tried first. */
function matcher<Node extends PlacedNode>(
  sources: readonly string[],
  earlier: readonly Node[],
): (index: number) => Node | undefined {
  const [head, tail] = sharedEnds(earlier, sources, ({ tree }, source) => tree.source === source);
  const between = new Map(earlier.slice(head, earlier.length - tail).map((node) => [node.tree.source, node]));
  return (index) => {
    if (index < head) return earlier[index];
    if (index >= sources.length - tail) return earlier.at(index - sources.length);
    return between.size > 0 ? between.get(sources[index]!) : undefined;
  };
}

function place(tree: NodeTree, from: number, line: number): PlacedNode {
  return { from, to: from + tree.source.length, line, tree };
}

/** V8 puts what a literal makes among its long-lived objects once most such have lasted. A copy is cheap to drop. */
function moved<Node extends PlacedNode>(node: Node, from: number, line: number): Node {
  return node.from === from && node.line === line
    ? node
    : { ...node, from, to: from + node.to - node.from, line };
}

/** V8's slices keep their whole parent alive, which would leak one copy of the file for each edited node. */
function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/**
 * Reads a script file that `splitNodes` has split. Given the nodes of an earlier version of the file, those whose
 * text is the same keep their trees, and whatever else the caller has added to them.
 */
export function parseNodes<Node extends PlacedNode>(
  sources: readonly string[],
  dialect: Dialect,
  earlier: readonly Node[],
): (Node | PlacedNode)[] {
  if (sources.length > MAX_NODES_PER_FILE) {
    const cause = limit(`A file can have at most ${MAX_NODES_PER_FILE.toLocaleString("en")} scenes.`);
    return [place(unreadNode(sources.join(""), problem(cause, { from: 0, to: 0 })), 0, 1)];
  }

  const match = matcher(sources, earlier);
  const read = (source: string): NodeTree => parseNode(earlier.length > 0 ? detach(source) : source, dialect);
  const nodes: (Node | PlacedNode)[] = [];
  let from = 0;
  let line = 1;
  let problems = 0;
  for (let index = 0; index < sources.length; index++) {
    if (problems > MAX_PROBLEMS) {
      nodes.push(place(unreadNode(sources.slice(index).join(""), tooManyProblems(0)), from, line));
      break;
    }
    const kept = match(index);
    const node =
      kept && !kept.tree.isCutShort ? moved(kept, from, line) : place(read(sources[index]!), from, line);
    nodes.push(node);
    from = node.to;
    line += node.tree.lineCount;
    problems += node.tree.problems.length;
  }
  return nodes;
}

/** Reads a script file. Text above the first "==" line comes as a node without a head. */
export function parseScript(text: string, dialect: Dialect = DEFAULT_DIALECT): PlacedNode[] {
  return parseNodes(splitNodes(text), dialect, []);
}
