import { attempt } from "../kit/index.ts";
import { moveNodes, savePositions, within } from "./actions/arrange.ts";
import { centreOf, holds, type Point } from "./model/geometry.ts";
import type { Group } from "./model/items.ts";
import { findNearby, groupAt } from "./nearby.ts";
import { graph, refresh, selectItems, selectedItems, selectedNodes, useMap } from "./store.ts";

interface Drag {
  id: string;
  from: Point;
  by: Point;
  /** Set when a whole chapter is dragged by its heading. */
  group?: Group;
  starts: Map<string, Point>;
}

const GRID = 8;

let drag: Drag | undefined;

/** `id` is an item's, or a chapter's file. All that is selected moves with a selected item. */
export function startDrag(id: string, from: Point): void {
  const group = graph.groups.find(({ file }) => file === id);
  if (!group && !useMap.getState().selected.has(id)) selectItems([id]);
  const starts = new Map(
    (group?.items ?? selectedItems()).map((item) => [item.id, { x: item.x, y: item.y }]),
  );
  drag = { id, from, by: { x: 0, y: 0 }, group, starts };
}

function dropFileOf({ id, group }: Drag): string | undefined {
  const item = graph.items.get(id);
  if (group || !item?.face || holds(item.group.frame, centreOf(item))) return undefined;
  return groupAt(centreOf(item))?.file;
}

export function moveDrag(to: Point): void {
  if (!drag) return;
  const { from, starts, group } = drag;
  const step = (distance: number): number => Math.round(distance / GRID) * GRID;
  const by = { x: step(to.x - from.x), y: step(to.y - from.y) };
  drag.by = by;
  for (const [id, { x, y }] of starts) {
    const item = graph.items.get(id);
    if (item) Object.assign(item, { x: x + by.x, y: y + by.y });
  }
  if (group) Object.assign(group.frame, { x: from.x + by.x, y: from.y + by.y });
  useMap.setState(({ moves }) => ({ moves: moves + 1, dropFile: dropFileOf(drag!) }));
  // What was outside the view may have been dragged into it.
  if (starts.size > 1) findNearby();
}

function save({ by, group, starts }: Drag, dropFile: string | undefined): Promise<void> {
  if (group)
    return savePositions(
      () => new Map([[group.file, { x: group.origin.x + by.x, y: group.origin.y + by.y }]]),
    );
  const target = graph.groups.find(({ file }) => file === dropFile);
  const rows = new Map<string, Point>();
  for (const [id, { x, y }] of starts) {
    const item = graph.items.get(id);
    if (item) rows.set(id, within(target && item.face ? target : item.group, { x: x + by.x, y: y + by.y }));
  }
  return target ? moveNodes(selectedNodes(), target.file, rows) : savePositions(() => rows);
}

/** A card that is dropped inside another chapter's frame moves to that chapter. */
export function endDrag(): void {
  const ended = drag;
  const { dropFile } = useMap.getState();
  drag = undefined;
  useMap.setState({ dropFile: undefined });
  if (!ended || (ended.by.x === 0 && ended.by.y === 0)) return;
  attempt(() =>
    save(ended, dropFile).catch((error: unknown) => {
      graph.forget();
      refresh();
      throw error;
    }),
  );
}
