import { addNode, chapterFile, freeName, setNote, setPositions, type Outlet } from "#edits";
import { foldName, isName, type NodeKind } from "#schemas";
import { prompt } from "../../kit/index.ts";
import { applyGesture, getSnapshot, useSelection } from "../../state/index.ts";
import { bringIntoView, focusMap, visibleRect } from "../camera.ts";
import { centreOf, overlaps, type Point } from "../model/geometry.ts";
import type { Group } from "../model/items.ts";
import { groupAt } from "../nearby.ts";
import { graph, selectItems, selectedItems } from "../store.ts";
import { within } from "./arrange.ts";

/** The chapter that the writer is looking at. */
export function presentGroup(): Group | undefined {
  const view = visibleRect();
  const selected = graph.groups.find(({ file }) => file === useSelection.getState().file);
  if (selected && overlaps(selected.frame, view)) return selected;
  return (
    groupAt(centreOf(view)) ??
    graph.groups.find(({ frame }) => overlaps(frame, view)) ??
    selected ??
    graph.groups[0]
  );
}

export function fileOf(group: Group | undefined): string {
  return group?.file ?? chapterFile("chapter-1");
}

export function showAdded(ids: readonly string[]): void {
  selectItems(ids);
  const [first] = selectedItems();
  if (first) bringIntoView(first);
  focusMap();
}

function suggestName(kind: NodeKind): string {
  const { nodes, declarations } = getSnapshot();
  const { start } = declarations.settings;
  if (nodes.size === 0 && isName(start)) return start;
  return freeName(`new_${kind}`, (id) => nodes.has(id));
}

/** Without a point, it goes beside what leads to it. */
export async function askToAddNode(
  kind: NodeKind,
  { at, from }: { at?: Point; from?: Outlet } = {},
): Promise<void> {
  const words = await prompt({
    title: `New ${kind}`,
    label: "Title or name",
    value: suggestName(kind),
    action: `Add ${kind}`,
    validate: (answer) =>
      getSnapshot().nodes.has(foldName(answer)) ? `There is already a scene called "${answer}".` : undefined,
  });
  if (words === undefined) return;
  let added = "";
  await applyGesture((story) => {
    const group = (at && groupAt(at)) ?? graph.items.get(from?.node ?? "")?.group ?? presentGroup();
    const { id, changes } = addNode(story, { file: fileOf(group), kind, words, from });
    added = id;
    return [...changes, ...setPositions(story.files, new Map(at && group ? [[id, within(group, at)]] : []))];
  });
  showAdded([added]);
}

/** Without an index, it adds one. */
export async function askForNote(id: string, index?: number): Promise<void> {
  const notes = getSnapshot().nodes.get(id)?.notes ?? [];
  const text = await prompt({
    title: index === undefined ? "New note" : "Edit the note",
    message: "A note is for writers only. The script keeps it as a comment.",
    label: "Note",
    value: index === undefined ? "" : notes[index],
    action: index === undefined ? "Add note" : "Save",
  });
  if (text !== undefined) await applyGesture((story) => setNote(story, id, index ?? Infinity, text));
}
