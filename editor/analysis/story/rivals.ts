import type { Expr, ProgramNode } from "#schemas";
import type { Story } from "#vm";
import type { Edge } from "./graph.ts";
import type { Condition } from "./guards.ts";

/** Each node of a pool is held against this many others at most. Leaving one out only makes a proof weaker. */
const MOST_RIVALS = 250;
const ALWAYS: Expr = { kind: "value", value: true };

/** The nodes of a pool, or the endings, by slot. A lower rank wins. */
interface Contest {
  ranks: Map<number, number>;
  /** Those that win whenever their condition holds: of each condition, the one with the lowest rank. */
  winners: number[];
}

const contests = new WeakMap<object, Contest>();

function createContest({ program }: Story, ranks: Map<number, number>, isDrawn: boolean): Contest {
  const byCondition = new Map<string, number>();
  for (const [slot] of [...ranks].sort((a, b) => a[1] - b[1])) {
    const { when, once } = program.nodes[slot]!;
    // A node that plays once may be used up, so it does not always win.
    if ((isDrawn && once) || (when && byCondition.size >= MOST_RIVALS)) continue;
    const key = JSON.stringify(when ?? ALWAYS);
    if (!byCondition.has(key)) byCondition.set(key, slot);
  }
  return { ranks, winners: [...byCondition.values()] };
}

/** The nodes that win over an edge's own whenever their requirements hold. */
export function rivalsOf(story: Story, { op, to }: Edge): ProgramNode[] {
  if (op.op === "jump" || op.op === "call") return [];
  const isDrawn = "pool" in op;
  const candidates = isDrawn ? story.linked.pool(op.pool) : story.linked.endings();
  if (!contests.has(candidates)) {
    const ranks = new Map(candidates.map(({ slot, priority }, index) => [slot, isDrawn ? priority : index]));
    contests.set(candidates, createContest(story, ranks, isDrawn));
  }
  const { ranks, winners } = contests.get(candidates)!;
  const own = ranks.get(to)!;
  return winners.filter((slot) => ranks.get(slot)! < own).map((slot) => story.program.nodes[slot]!);
}

/** What must hold for a pool or `-> ending` to pick an edge's node. Its own condition comes first. */
export function* requirementsOf(story: Story, edge: Edge): Generator<Condition> {
  if (edge.op.op === "jump" || edge.op.op === "call") return;
  yield { when: story.program.nodes[edge.to]!.when ?? ALWAYS, truth: true };
  for (const { when = ALWAYS } of rivalsOf(story, edge)) yield { when, truth: false };
}
