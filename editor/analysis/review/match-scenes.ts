import type { CompiledProject, Entry } from "#compiler";

/** By the id that a scene has now, what it was before. */
export type Ancestry = ReadonlyMap<string, Entry>;

/** By id. Of two with one name, the first is the one that plays. */
export function scenesOf({ entries, nodes }: CompiledProject): Map<string, Entry> {
  const scenes = new Map<string, Entry>();
  for (const entry of entries) {
    const { id } = entry.compiled.node;
    if (nodes.has(id) && !scenes.has(id)) scenes.set(id, entry);
  }
  return scenes;
}

function bodyOf({ tree }: Entry): string {
  return tree.source.slice(tree.head?.to).trim();
}

/** A scene is the same one if it has its name, if project.yaml records the rename, or if it has its whole text. */
export function matchScenes(before: CompiledProject, after: CompiledProject): Ancestry {
  const [earlier, later] = [scenesOf(before), scenesOf(after)];
  const ancestry = new Map<string, Entry>();
  function pair(from: string | undefined, to: string): void {
    const entry = earlier.get(from ?? "");
    if (!entry || !later.has(to) || ancestry.has(to)) return;
    ancestry.set(to, entry);
    earlier.delete(from!);
  }
  for (const id of later.keys()) pair(id, id);
  for (const { kind, from, to } of after.program.renames) if (kind === "scene") pair(from, to);
  // The two versions may also be given with the newer one first.
  for (const { kind, from, to } of before.program.renames) if (kind === "scene") pair(to, from);
  const byBody = new Map(Array.from(earlier, ([id, entry]) => [bodyOf(entry), id]));
  byBody.delete("");
  for (const [id, entry] of later) if (!ancestry.has(id)) pair(byBody.get(bodyOf(entry)), id);
  return ancestry;
}
