import { referencesIn } from "#compiler";
import { parseScript } from "#language";
import { applyEdits, foldName, type Change, type TextEdit } from "#schemas";
import { EditRefused } from "../text-edits.ts";
import { insertBlock, joinBlocks } from "./blocks.ts";
import { freeName, scriptNodes, type CompiledStory } from "./story.ts";

/** The nodes as script, which can be pasted on a map or into any text. */
export function copyNodes(story: CompiledStory, ids: readonly string[]): string {
  return joinBlocks(scriptNodes(story, ids));
}

export interface Pasted {
  changes: Change[];
  /** Each node's id in the pasted text, and the id that it has now. */
  ids: [string, string][];
}

/** A node whose name is taken gets a number, and the pasted nodes that lead to it follow. */
export function pasteNodes(story: CompiledStory, pasted: string, file: string): Pasted {
  const { nodes, declarations } = story.snapshot;
  const script = pasted.replaceAll(/\r\n?/g, "\n");
  const parts = parseScript(script, declarations.dialect);
  const headed = parts.filter(({ tree }) => tree.head);
  const first = parts[0]?.tree;
  if (headed.length === 0 || (!first?.head && first!.header.length + first!.body.length > 0)) {
    throw new EditRefused(
      'Only whole scenes can be pasted on the map. Each starts with a line like "== scene quay".',
    );
  }

  const written = new Set(headed.map(({ tree }) => foldName(tree.head!.name.text)));
  const given = new Set<string>();
  const names = new Map<string, string>();
  const ids: Pasted["ids"] = [];
  const edits: TextEdit[] = [];
  for (const { from, tree } of headed) {
    const { name } = tree.head!;
    const id = foldName(name.text);
    const free = freeName(
      name.text,
      (other) => nodes.has(other) || given.has(other) || (other !== id && written.has(other)),
    );
    given.add(foldName(free));
    ids.push([id, foldName(free)]);
    if (!names.has(id)) names.set(id, free);
    edits.push({ from: from + name.from, to: from + name.to, insert: free });
  }
  for (const { from, tree } of headed) {
    for (const reference of referencesIn(tree, declarations)) {
      const name = reference.kind === "scene" && reference.use !== "declare" && names.get(reference.id);
      if (name && foldName(name) !== reference.id) {
        edits.push({ from: from + reference.from, to: from + reference.to, insert: name });
      }
    }
  }
  return { changes: [insertBlock(story.files, file, applyEdits(script, edits))], ids };
}
