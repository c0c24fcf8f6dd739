import type { Candidate } from "./linked-program.ts";
import type { Memory } from "./memory.ts";
import { roll } from "./random.ts";

/** Of the nodes whose requirements hold, those with the lowest priority. */
export function eligible(pool: readonly Candidate[], memory: Memory): Candidate[] {
  let best: Candidate[] = [];
  for (const candidate of pool) {
    if (candidate.once && memory.visits.get(candidate.slot) > 0) continue;
    if (candidate.when && !candidate.when(memory)) continue;
    const lowest = best[0]?.priority ?? Infinity;
    if (candidate.priority < lowest) best = [candidate];
    else if (candidate.priority === lowest) best.push(candidate);
  }
  return best;
}

/** A weight below zero counts as zero. The dice are rolled once, unless all weights are zero. */
export function draw(pool: readonly Candidate[], memory: Memory): Candidate | undefined {
  const candidates = eligible(pool, memory);
  const weights = candidates.map((candidate) => Math.max(0, candidate.weight(memory)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return undefined;
  let rest = roll(memory, total, weights);
  return candidates.find((_, index) => (rest -= weights[index]!) < 0);
}
