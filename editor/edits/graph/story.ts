import type { Chapter, Compilation } from "#compiler";
import { parseNode } from "#language";
import { foldName, type ProjectFiles } from "#schemas";
import type { ScriptNode } from "../statements/script-node.ts";
import { EditRefused } from "../text-edits.ts";

/** A compilation and the very files that it was made from. */
export interface CompiledStory {
  snapshot: Pick<Compilation, "nodes" | "chapters" | "declarations">;
  files: ProjectFiles;
}

/** The map's name for `-> ending`. No node can have it, because the word is reserved. */
export const ENDINGS_HUB = "ending";
const POOL_HUB = "pool:";

export function poolHub(pool: string): string {
  return POOL_HUB + pool;
}

export function poolOfHub(id: string): string | undefined {
  return id.startsWith(POOL_HUB) ? id.slice(POOL_HUB.length) : undefined;
}

function readNode({ snapshot, files }: CompiledStory, chapter: Chapter, index: number): ScriptNode {
  const text = files.texts.get(chapter.file) ?? "";
  const from = chapter.starts[index]!;
  const tree = parseNode(text.slice(from, chapter.ends[index]), snapshot.declarations.dialect);
  return { file: chapter.file, text, from, tree };
}

/** Those of the nodes that exist, in written order. */
export function scriptNodes(story: CompiledStory, ids: Iterable<string>): ScriptNode[] {
  const wanted = new Set(ids);
  return story.snapshot.chapters.flatMap((chapter) =>
    chapter.nodes.flatMap((id, index) => (wanted.has(id) ? readNode(story, chapter, index) : [])),
  );
}

export function scriptNode(story: CompiledStory, id: string): ScriptNode {
  const [node] = scriptNodes(story, [id]);
  if (!node) throw new EditRefused(`There is no scene called "${id}" any more.`);
  return node;
}

/** The name itself if it is free, else with the first free number. `isTaken` is asked about folded names. */
export function freeName(name: string, isTaken: (id: string) => boolean): string {
  const base = name.replace(/(?<=.)_\d+$/, "");
  let free = name;
  for (let number = 2; isTaken(foldName(free)); number++) free = `${base}_${number}`;
  return free;
}
