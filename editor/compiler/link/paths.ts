import { advice } from "#language";
import type { Pool, ProgramNode } from "#schemas";
import { deadEnd, noFallbackEnding, unreachableScene } from "../diagnostics.ts";
import { traceFlow } from "../node/flow.ts";
import { appendFix, lineRange } from "./findings.ts";
import type { Entry, Findings } from "./findings.ts";

export interface Web {
  start: string;
  nodes: ReadonlyMap<string, Entry>;
  pools: ReadonlyMap<string, Pool>;
  endings: ProgramNode[];
}

function findReachable({ start, nodes, pools, endings }: Web): Set<string> {
  const reached = new Set([start]);
  const openedPools = new Set<string>();
  let triedEndings = false;
  // A set's iterator also visits what is added on the way.
  for (const id of reached) {
    for (const op of nodes.get(id)?.compiled.flow.exits ?? []) {
      if ("node" in op) {
        reached.add(op.node);
      } else if ("pool" in op && !openedPools.has(op.pool)) {
        openedPools.add(op.pool);
        for (const { node } of pools.get(op.pool)?.members ?? []) reached.add(node);
      } else if (op.op === "ending" && !triedEndings) {
        triedEndings = true;
        for (const ending of endings) reached.add(ending.id);
      }
    }
  }
  return reached;
}

function whyUnreached({ compiled }: Entry, endings: ProgramNode[]): { cause?: string; remedy: string } {
  const { id, name, kind, when } = compiled.node;
  const [pool] = compiled.summary.pools;
  if (pool) {
    const cause = `it waits in the pool "${pool}", which is never drawn from or offered`;
    return { cause, remedy: `Add "@draw ${pool}" or "@offer ${pool}" to a scene` };
  }
  const fallback = endings.at(-1);
  if (kind === "ending" && !when && fallback && fallback.id !== id) {
    const cause = `"${fallback.name}" has no requirement either, and comes first`;
    return { cause, remedy: `Give it a requirement, or add "-> ${name}" to a scene` };
  }
  return { remedy: `Add "-> ${name}" to a scene` };
}

export function checkReachable(web: Web, findings: Findings): void {
  if (!web.nodes.has(web.start)) return;
  const reached = findReachable(web);
  for (const [id, entry] of web.nodes) {
    if (reached.has(id)) continue;
    const { cause, remedy } = whyUnreached(entry, web.endings);
    const { name } = entry.compiled.node;
    findings.report(entry, unreachableScene({ name, cause }), entry.tree.head!.name, [advice(remedy)]);
  }
}

export function checkDeadEnds({ start, nodes, endings }: Web, findings: Findings): void {
  const runningOut = [...nodes.values()].filter(({ compiled: { flow, node, tree } }) => {
    // A broken line may well be the jump that is being typed.
    return flow.runsOut && node.kind !== "ending" && tree.problems.length === 0;
  });
  if (runningOut.length === 0) return;

  const jumpedTo = new Set([start]);
  const called = new Set<string>();
  for (const { compiled } of nodes.values()) {
    for (const { kind, target } of compiled.summary.exits) {
      if (kind === "jump") jumpedTo.add(target);
      if (kind === "call") called.add(target);
    }
  }
  const comesBack = (id: string): boolean => {
    const callee = nodes.get(id)?.compiled;
    return !callee || (callee.flow.runsOut && callee.node.kind !== "ending");
  };
  for (const entry of runningOut) {
    const { node, summary, flow } = entry.compiled;
    if ((called.has(node.id) || summary.pools.length > 0) && !jumpedTo.has(node.id)) continue;
    if (flow.exits.some(({ op }) => op === "call") && !traceFlow(node.code, comesBack).runsOut) continue;
    const fixes = [appendFix('End the game here with "@end"', entry, "@end")];
    if (endings.some(({ when }) => !when))
      fixes.unshift(appendFix("Go to the ending that applies", entry, "-> ending"));
    findings.report(entry, deadEnd(node.name), entry.tree.head!.name, fixes);
  }
}

export function checkFallbackEnding({ nodes, endings }: Web, findings: Findings): void {
  if (endings.some(({ when }) => !when)) return;
  let name = "the_end";
  while (nodes.has(name)) name += "_";
  for (const entry of nodes.values()) {
    const exit = entry.compiled.summary.exits.find(({ kind }) => kind === "ending");
    if (!exit) continue;
    const fix = appendFix(`Create the ending "${name}"`, entry, `\n== ending ${name}`);
    findings.report(entry, noFallbackEnding(), lineRange(entry.tree, exit.at), [fix]);
  }
}
