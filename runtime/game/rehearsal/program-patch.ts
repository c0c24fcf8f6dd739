import type { JsonNode, JsonProgram, Program, ProgramNode, ProgramPatch } from "#schemas";

const jsonNodes = new WeakMap<ProgramNode, JsonNode>();

/** A node that was seen before gives the same object again. */
export function toJsonProgram(program: Program): JsonProgram {
  const nodes = program.nodes.map((node) => {
    if (!jsonNodes.has(node)) jsonNodes.set(node, { id: node.id, json: JSON.stringify(node) });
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
  const known = sameOrder ? undefined : new Set(old);
  const nodes = after.nodes.filter((node, index) => (known ? !known.has(node) : node !== old[index]));
  if (sameOrder && nodes.length === 0 && changed.length === 0) return undefined;
  return { fields, nodes, order: sameOrder ? undefined : after.nodes.map(({ id }) => id) };
}

/** The first patch holds a whole program. */
export function patchProgram(before: Program | undefined, patch: ProgramPatch): Program {
  const { fields, order } = patch;
  const nodes = patch.nodes.map(({ json }) => JSON.parse(json) as ProgramNode);
  const old = before?.nodes ?? [];
  const byId = new Map((order ? [...old, ...nodes] : nodes).map((node) => [node.id, node]));
  const patched = order ? order.map((id) => byId.get(id)!) : old.map((node) => byId.get(node.id) ?? node);
  return { ...before, ...fields, nodes: patched } as Program;
}
