/** For each node of a graph, by number, those that it leads to. */
type Successors = readonly (readonly number[])[];

/**
 * What the starts lead to, each before those that it leads to, loops aside. This is reverse post-order, with a
 * stack of its own because stories are deeper than JavaScript's.
 */
export function orderFrom(starts: Iterable<number>, successors: Successors): number[] {
  const finished: number[] = [];
  const followed = new Int32Array(successors.length).fill(-1);
  const stack: number[] = [];
  const open = (node: number): void => {
    if (followed[node] !== -1) return;
    followed[node] = 0;
    stack.push(node);
  };
  for (const start of starts) {
    open(start);
    while (stack.length > 0) {
      const node = stack.at(-1)!;
      const next = successors[node]![followed[node]!++];
      if (next === undefined) finished.push(stack.pop()!);
      else open(next);
    }
  }
  return finished.reverse();
}

/** Which nodes lead back to themselves. Kosaraju's second pass: in that order, what leads to a node is its loop. */
export function findLoops(order: readonly number[], successors: Successors): boolean[] {
  const predecessors = successors.map((): number[] => []);
  for (const node of order) for (const next of successors[node]!) predecessors[next]!.push(node);
  const inLoop = successors.map((nexts, node) => nexts.includes(node));
  const unplaced = new Set(order);
  for (const first of unplaced) {
    const group = [first];
    unplaced.delete(first);
    for (const node of group)
      for (const from of predecessors[node]!) if (unplaced.delete(from)) group.push(from);
    if (group.length > 1) for (const node of group) inLoop[node] = true;
  }
  return inLoop;
}
