import { diffNodes, packNode, unpackNode } from "#schemas";
import type { JsonNode, JsonProgram, Program, ProgramNode, ProgramPatch } from "#schemas";

const jsonNodes = new WeakMap<ProgramNode, JsonNode>();

/** A node that was seen before gives the same object again. */
export function toJsonProgram(program: Program): JsonProgram {
  const nodes = program.nodes.map((node) => {
    if (!jsonNodes.has(node)) jsonNodes.set(node, packNode(node));
    return jsonNodes.get(node)!;
  });
  return { ...program, nodes };
}

/** Compares by identity, because the compiler keeps whatever an edit did not touch. Undefined if all is the same. */
export function diffPrograms(before: JsonProgram | undefined, after: JsonProgram): ProgramPatch | undefined {
  const keys = new Set([...Object.keys(before ?? {}), ...Object.keys(after)] as (keyof Program)[]);
  const changed = [...keys].filter((key) => key !== "nodes" && before?.[key] !== after[key]);
  const fields = Object.fromEntries(changed.map((key) => [key, after[key]]));

  const old = before?.nodes ?? [];
  const sameOrder =
    before !== undefined &&
    old.length === after.nodes.length &&
    old.every((node, index) => node === after.nodes[index] || node.id === after.nodes[index]!.id);
  const byId = sameOrder ? undefined : new Map(old.map((node) => [node.id, node]));
  const nodes = after.nodes
    .map((node, index) => diffNodes(byId ? byId.get(node.id) : old[index], node))
    .filter((patch) => patch !== undefined);
  if (sameOrder && nodes.length === 0 && changed.length === 0) return undefined;
  return { fields, nodes, order: sameOrder ? undefined : after.nodes.map(({ id }) => id) };
}

/** The first patch holds a whole program. */
export function patchProgram(before: Program | undefined, patch: ProgramPatch): Program {
  const { fields, order } = patch;
  const old = before?.nodes ?? [];
  const byId = order && new Map(old.map((node) => [node.id, node]));
  const changed = new Map(patch.nodes.map((node) => [node.id, node]));
  const latest = (id: string, earlier: ProgramNode | undefined): ProgramNode =>
    changed.has(id) ? unpackNode(changed.get(id)!, earlier) : earlier!;
  const patched = order
    ? order.map((id) => latest(id, byId!.get(id)))
    : old.map((node) => latest(node.id, node));
  return { ...before, ...fields, nodes: patched } as Program;
}
