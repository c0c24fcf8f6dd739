import { foldName } from "#schemas";
import type { Pool, ProgramNode } from "#schemas";
import type { Entry } from "./findings.ts";

export function gatherPools(nodes: ReadonlyMap<string, Entry>): Map<string, Pool> {
  const pools = new Map<string, Pool>();
  for (const { compiled } of nodes.values()) {
    for (const id of compiled.summary.pools) {
      const pool = pools.get(id) ?? { id, members: [] };
      pool.members.push({ node: compiled.node.id, weight: compiled.weight });
      pools.set(id, pool);
    }
  }
  return pools;
}

/** The id of the pool whose weights a file would hold. */
export function poolOfTable(path: string): string | undefined {
  const name = /^tables\/([^/]+)\.csv$/i.exec(path)?.[1];
  return name && foldName(name);
}

/** The endings with a `@when` by priority, then the first without one. */
export function orderEndings(nodes: ReadonlyMap<string, Entry>): ProgramNode[] {
  const endings: ProgramNode[] = [];
  for (const { compiled } of nodes.values()) if (compiled.node.kind === "ending") endings.push(compiled.node);
  endings.sort((a, b) => a.priority - b.priority);
  const fallback = endings.find(({ when }) => !when);
  return [...endings.filter(({ when }) => when), ...(fallback ? [fallback] : [])];
}
