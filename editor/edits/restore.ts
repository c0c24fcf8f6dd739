import { parseScript } from "#language";
import { foldName } from "#schemas";
import type { Change, ProjectFiles } from "#schemas";
import { blockOf, insertBlock } from "./graph/blocks.ts";
import { scriptNode } from "./graph/story.ts";
import type { CompiledStory } from "./graph/story.ts";
import { EditRefused, editsBetween, editsInFile } from "./text-edits.ts";

/**
 * Puts back a scene of an earlier version. `presentId` is the scene that it has become, which keeps its name and
 * its file. Without one, it returns to the end of the file that it was in.
 */
export function restoreScene(
  story: CompiledStory,
  earlier: ProjectFiles,
  { file, id }: { file: string; id: string },
  presentId?: string,
): Change[] {
  const text = earlier.texts.get(file) ?? "";
  const placed = parseScript(text).find(({ tree }) => tree.head && foldName(tree.head.name.text) === id);
  if (!placed) throw new EditRefused(`The snapshot has no scene called "${id}".`);
  const block = blockOf({ ...placed, file, text });
  const targetId = presentId ?? id;
  if (presentId === undefined && !story.snapshot.nodes.has(id))
    return [insertBlock(story.files, file, text.slice(block.from, block.to))];

  const node = scriptNode(story, targetId);
  const { name } = placed.tree.head!;
  const restored =
    text.slice(block.from, placed.from + name.from) +
    node.tree.head!.name.text +
    text.slice(placed.from + name.to, block.to);
  const { from, to } = blockOf(node);
  return editsInFile(node.file, editsBetween(node.text.slice(from, to).trimEnd(), restored.trimEnd()), from);
}
