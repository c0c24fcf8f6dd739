import { isNote } from "#language";
import type { Change, ProjectFiles, Range } from "#schemas";
import type { ScriptNode } from "../statements/script-node.ts";
import { lineStart } from "../text-edits.ts";

/** Comments that stand right above a "==" line, with an empty line above them, are about the node below. */
function startWithComments(text: string, head: number): number {
  if (head === text.length) return head;
  for (let from = head; from > 0;) {
    const above = lineStart(text, from - 1);
    const line = text.slice(above, from);
    if (line.trim() === "") return from;
    if (!line.startsWith("//") || isNote(line)) break;
    from = above;
  }
  return head;
}

/** A node's text in its file, with the comments that introduce it and without those that introduce the next. */
export function blockOf({ text, from, tree }: ScriptNode): Range {
  return { from: startWithComments(text, from), to: startWithComments(text, from + tree.source.length) };
}

/** What a text lacks of ending in an empty line. */
function padding(text: string): string {
  if (text === "" || text.endsWith("\n\n")) return "";
  return text.endsWith("\n") ? "\n" : "\n\n";
}

export function joinBlocks(nodes: readonly ScriptNode[]): string {
  const blocks = nodes.map((node) => {
    const { from, to } = blockOf(node);
    return node.text.slice(from, to);
  });
  return blocks.map((block, index) => (index < blocks.length - 1 ? block + padding(block) : block)).join("");
}

/** Puts whole nodes after a node of the file, or at its end, with an empty line on each side. */
export function insertBlock(files: ProjectFiles, file: string, script: string, after?: ScriptNode): Change {
  const text = files.texts.get(file);
  const block = script.replace(/\n*$/, "\n");
  if (text === undefined) return { kind: "create", file, text: block };
  const at = after?.file === file ? blockOf(after).to : text.length;
  const insert = padding(text.slice(0, at)) + block + (at < text.length ? "\n" : "");
  return { kind: "edit", file, from: at, to: at, insert };
}
