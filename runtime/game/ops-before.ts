import type { Op, Program, ProgramNode } from "#schemas";
import type { Run } from "#vm";

/** An op, or the end of a node. */
interface Place {
  node: ProgramNode;
  pc: number;
}

/** The nodes that an op can enter. */
function enteredBy(op: Op, { pools, endings }: Program): string[] {
  if (op.op === "jump" || op.op === "call") return [op.node];
  if (op.op === "ending") return endings;
  const pool = "pool" in op ? pools.find(({ id }) => id === op.pool) : undefined;
  return pool?.members.map(({ node }) => node) ?? [];
}

/** Where an op can lead inside its own node. */
function nextAfter({ node, pc }: Place, op: Op): number[] {
  if (op.op === "choice") return [op.to, ...op.options.map(({ to }) => to)];
  if (op.op === "goto") return [op.to];
  if (op.op === "return") return [node.code.length];
  // A call leads on only by way of the node that it calls.
  if (op.op === "jump" || op.op === "ending" || op.op === "end" || op.op === "call") return [];
  return "to" in op ? [pc + 1, op.to] : [pc + 1];
}

function keyOf({ node, pc }: Place): string {
  return `${node.id} ${pc}`;
}

/** For each place in the nodes that a run has visited, the places that lead to it. */
function waysInto(run: Run): Map<string, Place[]> {
  const { program } = run.machine.linked;
  const visited = new Map(
    program.nodes.filter(({ id }) => run.visits(id) > 0).map((node) => [node.id, node]),
  );
  const ways = new Map<string, Place[]>();
  const join = (from: Place, to: Place): void => {
    const known = ways.get(keyOf(to)) ?? [];
    known.push(from);
    ways.set(keyOf(to), known);
  };
  for (const node of visited.values()) {
    for (const [pc, op] of node.code.entries()) {
      for (const next of nextAfter({ node, pc }, op)) join({ node, pc }, { node, pc: next });
      for (const other of enteredBy(op, program).flatMap((id) => visited.get(id) ?? [])) {
        join({ node, pc }, { node: other, pc: 0 });
        const comesBack = op.op !== "jump" && op.op !== "ending";
        if (comesBack) join({ node: other, pc: other.code.length }, { node, pc: pc + 1 });
      }
    }
  }
  return ways;
}

/** The ops that can have been played on the way to where a run stands, nearest first. */
export function* opsBefore(run: Run): Generator<Op> {
  const { linked, node, pc } = run.machine;
  const ways = waysInto(run);
  const start = { node: linked.program.nodes[node]!, pc };
  const found = new Set([keyOf(start)]);
  const queue = [start];
  for (const place of queue) {
    for (const earlier of ways.get(keyOf(place)) ?? []) {
      if (found.has(keyOf(earlier))) continue;
      found.add(keyOf(earlier));
      queue.push(earlier);
      const op = earlier.node.code[earlier.pc];
      if (op) yield op;
    }
  }
}
