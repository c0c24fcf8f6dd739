import { advice } from "#language";
import type { Op } from "#schemas";
import { endlessLoop } from "../diagnostics.ts";
import { lineRange } from "./findings.ts";
import type { Entry, Findings } from "./findings.ts";

type Nodes = ReadonlyMap<string, Entry>;
type Jump = Op & { op: "jump" };

const NAMES_SHOWN = 6;

function jumpsOf({ compiled }: Entry): Jump[] {
  return compiled.flow.exits.filter((op) => op.op === "jump");
}

/** Whether a node can do anything but jump on. In doubt it can, because only a plain loop is an error. */
function hasOwnWayOut({ compiled: { flow, tree } }: Entry, nodes: Nodes): boolean {
  if (flow.runsOut || flow.canStop || tree.problems.length > 0) return true;
  return flow.exits.some((op) => {
    const target = "node" in op ? nodes.get(op.node)?.compiled : undefined;
    if (!target) return true;
    return (
      op.op === "call" &&
      (target.flow.canStop || target.flow.exits.length > 0 || target.node.kind === "ending")
    );
  });
}

function findTrapped(nodes: Nodes): Set<Entry> {
  const trapped = new Set<Entry>();
  for (const entry of nodes.values()) if (!hasOwnWayOut(entry, nodes)) trapped.add(entry);

  const sources = new Map<Entry, Entry[]>();
  const freed = new Set<Entry>();
  for (const entry of trapped) {
    for (const jump of jumpsOf(entry)) {
      const target = nodes.get(jump.node)!;
      if (!trapped.has(target)) freed.add(entry);
      else if (sources.has(target)) sources.get(target)!.push(entry);
      else sources.set(target, [entry]);
    }
  }
  for (const entry of freed) {
    trapped.delete(entry);
    for (const source of sources.get(entry) ?? []) freed.add(source);
  }
  return trapped;
}

/** Reports each loop once, at the jump that closes it. */
export function checkLoops(nodes: Nodes, findings: Findings): void {
  const unwalked = findTrapped(nodes);
  for (const first of unwalked) {
    const path: Entry[] = [];
    let entry = first;
    while (unwalked.delete(entry)) {
      path.push(entry);
      entry = nodes.get(jumpsOf(entry)[0]!.node)!;
    }
    if (!path.includes(entry)) continue;
    const names = [...path.slice(path.indexOf(entry)), entry].map(({ compiled }) => compiled.node.name);
    if (names.length > NAMES_SHOWN) names.splice(2, names.length - 4, "…");
    const last = path.at(-1)!;
    const fix = advice("Add a choice, or a jump that leaves the loop");
    findings.report(last, endlessLoop(names), lineRange(last.tree, jumpsOf(last)[0]!.at), [fix]);
  }
}
