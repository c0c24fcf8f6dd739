import { chapterName, moveToChapter, setPositions } from "#edits";
import { countOf, toast } from "../../kit/index.ts";
import { applyGesture } from "../../state/index.ts";
import { bringIntoView, fit } from "../camera.ts";
import { GAP } from "../model/face.ts";
import { boundsOf, type Point } from "../model/geometry.ts";
import type { Group, Item } from "../model/items.ts";
import { pick } from "../picker.tsx";
import { graph, selectItems, selectedItems, selectedNodes, useMap } from "../store.ts";

/** A point of the map as layout.csv holds it. */
export function within({ origin }: Group, { x, y }: Point): Point {
  return { x: x - origin.x, y: y - origin.y };
}

export function savePositions(rows: () => ReadonlyMap<string, Point | undefined>): Promise<void> {
  return applyGesture(({ files }) => setPositions(files, rows()));
}

/** Writes a row only for an item that has somewhere else to go. */
function moveSelection(plan: (items: Item[]) => Point[]): Promise<void> {
  return savePositions(() => {
    const items = selectedItems();
    const rows = new Map<string, Point>();
    plan(items).forEach((spot, index) => {
      const { id, group, x, y } = items[index]!;
      if (spot.x !== x || spot.y !== y) rows.set(id, within(group, spot));
    });
    return rows;
  });
}

export async function nudge(by: Point): Promise<void> {
  await moveSelection((items) => items.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })));
  const [first] = selectedItems();
  if (first) bringIntoView(first);
}

/** In one row or one column, in their present order. Those that would then overlap are moved along it. */
export function align(line: "row" | "column"): Promise<void> {
  const [along, length] = line === "row" ? (["x", "width"] as const) : (["y", "height"] as const);
  return moveSelection((items) => {
    const { x, y } = boundsOf(items);
    const spots = new Map<Item, Point>();
    let end = -Infinity;
    for (const item of items.toSorted((a, b) => a[along] - b[along])) {
      const offset = item[along] < end ? end + GAP[along] : item[along];
      spots.set(item, { x, y, [along]: offset });
      end = offset + item[length];
    }
    return items.map((item) => spots.get(item)!);
  });
}

/** Several selected items among themselves, or else the whole map. */
export async function tidy(): Promise<void> {
  const isWhole = useMap.getState().selected.size < 2;
  let moved = 0;
  await savePositions(() => {
    const rows = graph.tidy(isWhole ? undefined : selectedItems());
    moved = rows.size;
    return rows;
  });
  const [first] = selectedItems();
  if (moved === 0) toast("The layout is already tidy.");
  else if (first) bringIntoView(first);
  else fit(graph.bounds);
}

/** Without `spots`, the nodes go wherever that chapter has room. */
export async function moveNodes(
  ids: readonly string[],
  file: string,
  spots?: ReadonlyMap<string, Point>,
): Promise<void> {
  const moved = ids.filter((id) => graph.items.get(id)?.group.file !== file);
  await applyGesture((story) => [
    ...moveToChapter(story, moved, file),
    ...setPositions(story.files, spots ?? new Map(moved.map((id) => [id, undefined]))),
  ]);
  selectItems(ids);
  toast(`Moved ${countOf(moved.length, "scene")} to the chapter "${chapterName(file)}".`);
}

export async function askToMoveToChapter(): Promise<void> {
  const items = selectedItems();
  const chapters = graph.groups
    .filter((group) => items.some((item) => item.group !== group))
    .map(({ file, scenes }) => ({ value: file, title: chapterName(file), note: countOf(scenes, "scene") }));
  const choice = await pick("Move to which chapter?", chapters);
  if (!choice) return;
  await moveNodes(selectedNodes(), choice.value);
  const [first] = selectedItems();
  if (first) bringIntoView(first);
}
