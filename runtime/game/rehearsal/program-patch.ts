import type { Program, ProgramPatch } from "#schemas";

/** Compares by identity, because the compiler keeps whatever an edit did not touch. Undefined if all is the same. */
export function diffPrograms(before: Program | undefined, after: Program): ProgramPatch | undefined {
  const keys = new Set([...Object.keys(before ?? {}), ...Object.keys(after)] as (keyof Program)[]);
  const changed = [...keys].filter((key) => key !== "nodes" && before?.[key] !== after[key]);
  const fields = Object.fromEntries(changed.map((key) => [key, after[key]]));

  const old = before?.nodes ?? [];
  const sameOrder =
    before !== undefined &&
    old.length === after.nodes.length &&
    old.every(({ id }, index) => id === after.nodes[index]!.id);
  const known = sameOrder ? undefined : new Set(old);
  const nodes = after.nodes.filter((node, index) => (known ? !known.has(node) : node !== old[index]));
  if (sameOrder && nodes.length === 0 && changed.length === 0) return undefined;
  return { fields, nodes, order: sameOrder ? undefined : after.nodes.map(({ id }) => id) };
}

/** The first patch holds a whole program. */
export function patchProgram(before: Program | undefined, { fields, nodes, order }: ProgramPatch): Program {
  const old = before?.nodes ?? [];
  const byId = new Map((order ? [...old, ...nodes] : nodes).map((node) => [node.id, node]));
  const patched = order ? order.map((id) => byId.get(id)!) : old.map((node) => byId.get(node.id) ?? node);
  return { ...before, ...fields, nodes: patched } as Program;
}
