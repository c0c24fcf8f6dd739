import type { Diagnostic, Op, PluginInput, ProgramNode } from "#schemas";
import { callsItself } from "../diagnostics.ts";
import { CALL_DEPTH } from "../limits.ts";

/** Finds calls that can go on for ever, or deeper than the cartridge's stack of them. */
export function checkCallDepth(input: PluginInput, linksOf: (node: ProgramNode) => Op[]): Diagnostic[] {
  const { program } = input;
  const nodes = new Map(program.nodes.map((node) => [node.id, node]));
  const pools = new Map(program.pools.map(({ id, members }) => [id, members.map(({ node }) => node)]));
  const depths = new Map<string, number>();
  const underWay = new Set<string>();
  const found = new Map<Op, Diagnostic>();

  function report(node: string, op: Op, cause: string): void {
    found.set(op, { ...callsItself(cause), ...input.placeOf(node, op.at), node, fixes: [] });
  }

  function calleesOf(op: Op): string[] {
    if (op.op === "call") return [op.node];
    // A pool passes over a node with @once while that node is under way.
    const members = "pool" in op ? (pools.get(op.pool) ?? []) : [];
    return members.filter((id) => !(underWay.has(id) && nodes.get(id)?.once));
  }

  function depthBelow(id: string): number {
    const node = nodes.get(id);
    if (!node || depths.has(id)) return depths.get(id) ?? 0;
    let deepest = 0;
    underWay.add(id);
    for (const op of linksOf(node)) {
      for (const callee of calleesOf(op)) {
        if (underWay.has(callee)) report(id, op, `This can call "${callee}" again before it has come back.`);
        else if (underWay.size > CALL_DEPTH || 1 + depthBelow(callee) > CALL_DEPTH)
          report(id, op, "This is in a long chain of calls.");
        else deepest = Math.max(deepest, 1 + depthBelow(callee));
      }
    }
    underWay.delete(id);
    depths.set(id, deepest);
    return deepest;
  }

  for (const node of program.nodes) if (linksOf(node).length > 0) depthBelow(node.id);
  return [...found.values()];
}
