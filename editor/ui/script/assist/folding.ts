/** Lines count from 1. The first stays in sight. */
export interface Fold {
  start: number;
  end: number;
}

const NODE_DEPTH = -1;

/** A node folds up to its last line, and any other line takes what is indented under it. */
export function findFolds(lines: readonly string[], firstLine = 1): Fold[] {
  const folds: Fold[] = [];
  const open: { start: number; depth: number }[] = [];
  let end = 0;
  const closeDownTo = (depth: number): void => {
    while (open.length > 0 && open.at(-1)!.depth >= depth) {
      const { start } = open.pop()!;
      if (end > start) folds.push({ start, end });
    }
  };
  for (const [index, line] of lines.entries()) {
    const indent = line.search(/\S/);
    // A comment's indent means nothing, and one above a node is about that node.
    if (indent < 0 || line.startsWith("//", indent)) continue;
    const depth = line.startsWith("==") ? NODE_DEPTH : indent;
    closeDownTo(depth);
    end = firstLine + index;
    open.push({ start: end, depth });
  }
  closeDownTo(NODE_DEPTH);
  return folds.sort((a, b) => a.start - b.start);
}
