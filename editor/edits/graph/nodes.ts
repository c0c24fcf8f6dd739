import { escapeProse, notesOf, toName } from "#language";
import { foldName, isName, isReservedName, type Change, type NodeKind } from "#schemas";
import { changesIn, lineRemoval, linesAfter, replaceRange } from "../statements/script-node.ts";
import { blockOf, insertBlock, joinBlocks } from "./blocks.ts";
import { connect, disconnectCallers, type Outlet } from "./connect.ts";
import { setPositions } from "./layout.ts";
import { freeName, scriptNode, scriptNodes, type CompiledStory } from "./story.ts";

export interface NewNode {
  file: string;
  kind: NodeKind;
  /** A name, or any words: those become its title, and give it a name. */
  words: string;
  /** What leads to it. The node is then written after that one. */
  from?: Outlet;
}

export function addNode(
  story: CompiledStory,
  { file, kind, words, from }: NewNode,
): { id: string; changes: Change[] } {
  const isPlainName = isName(words) && !isReservedName(words);
  const name = freeName(isPlainName ? words : toName(words.toLowerCase()), (id) =>
    story.snapshot.nodes.has(id),
  );
  const script = `== ${kind} ${name}\n${isPlainName ? "" : `@title ${escapeProse(words)}\n`}`;
  const changes = [
    ...(from ? connect(story, from, name) : []),
    insertBlock(story.files, file, script, from && scriptNode(story, from.node)),
  ];
  return { id: foldName(name), changes };
}

function forgetPositions(story: CompiledStory, ids: readonly string[]): Change[] {
  return setPositions(story.files, new Map(ids.map((id) => [id, undefined])));
}

/** Comments above a node stay, as they may be about more than that node. */
export function deleteNodes(
  story: CompiledStory,
  ids: readonly string[],
  options: { disconnect?: boolean } = {},
): Change[] {
  return [
    ...scriptNodes(story, ids).map((node): Change => ({
      kind: "edit",
      file: node.file,
      from: node.from,
      to: blockOf(node).to,
      insert: "",
    })),
    ...(options.disconnect ? disconnectCallers(story, ids) : []),
    ...forgetPositions(story, ids),
  ];
}

/** Moves the nodes' text to the end of a chapter. Their rows in layout.csv are the caller's to set. */
export function moveToChapter(story: CompiledStory, ids: readonly string[], file: string): Change[] {
  const moved = scriptNodes(story, ids).filter((node) => node.file !== file);
  if (moved.length === 0) return [];
  return [
    ...moved.map((node): Change => ({ kind: "edit", file: node.file, ...blockOf(node), insert: "" })),
    insertBlock(story.files, file, joinBlocks(moved)),
  ];
}

export function changeKind(story: CompiledStory, ids: readonly string[], kind: NodeKind): Change[] {
  return scriptNodes(story, ids).flatMap((node) => {
    const head = node.tree.head!;
    return head.kind === kind ? [] : replaceRange(node, head.kindWord, kind);
  });
}

/** Rewrites a node's `index`th note, or adds one if it has fewer. An empty text removes it. */
export function setNote(story: CompiledStory, id: string, index: number, text: string): Change[] {
  const node = scriptNode(story, id);
  const { tree } = node;
  const notes = notesOf(tree);
  const note = notes[index];
  const words = text.trim().replaceAll(/\s*[\r\n]\s*/g, " ");
  if (!words) return note ? changesIn(node, [lineRemoval(tree.source, note)]) : [];
  if (note) return replaceRange(node, { from: note.to - note.text.length, to: note.to }, words);
  const anchor = (notes.at(-1) ?? tree.header.at(-1))?.to ?? 0;
  return changesIn(node, [linesAfter(tree.source, anchor, [`// note: ${words}`])]);
}
