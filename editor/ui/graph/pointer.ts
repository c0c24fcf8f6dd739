import type { Node } from "@xyflow/react";
import type { MouseEvent } from "react";
import { attempt } from "../kit/index.ts";
import { getSnapshot, reveal, showPanel } from "../state/index.ts";
import { askForNote, askToAddNode } from "./actions/add.ts";
import { READING_ZOOM, bringIntoView, centreOn, fit, pointOf, useCamera } from "./camera.ts";
import { TIP } from "./flow-nodes.ts";
import type { Point } from "./model/geometry.ts";
import type { Link } from "./model/items.ts";
import { groupAt, itemAt, useNearby } from "./nearby.ts";
import { linkAt } from "./paint/links.ts";
import { ORIGIN, graph, selectItems, selectLink, useMap } from "./store.ts";

const LEAST_CHAPTER_ZOOM = 0.22;

function linkUnder(point: Point): Link | undefined {
  return itemAt(point) ? undefined : linkAt(point, useCamera.getState().zoom);
}

function dataUnder({ target }: MouseEvent, name: string): string | undefined {
  return (target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

export function hover(event: MouseEvent): void {
  if (event.buttons !== 0 || dataUnder(event, "id")?.includes(TIP)) return;
  const point = pointOf(event);
  const hoveredItem = useNearby.getState().detail === "tiles" ? itemAt(point) : undefined;
  const hoveredLink = linkUnder(point);
  const before = useMap.getState();
  if (hoveredItem !== before.hoveredItem || hoveredLink !== before.hoveredLink)
    useMap.setState({ hoveredItem, hoveredLink });
}

export function clickNode(event: MouseEvent, { id }: Node): void {
  const { selected, hoveredLink } = useMap.getState();
  if (id === TIP) return hoveredLink && selectLink(hoveredLink);
  const ids = graph.groups.find(({ file }) => file === id)?.items.map((item) => item.id) ?? [id];
  if (event.shiftKey || event.ctrlKey || event.metaKey) {
    return selectItems(
      selected.has(id) ? [...selected].filter((other) => other !== id) : [...selected, ...ids],
    );
  }
  const problem =
    dataUnder(event, "problem") &&
    getSnapshot().diagnostics.find(({ node, severity }) => node === id && severity !== "info");
  if (problem) {
    reveal({ file: problem.file, line: problem.line }, "problems");
    return showPanel("problems");
  }
  const at = dataUnder(event, "at");
  selectItems(ids, at === undefined ? undefined : Number(at));
}

export function clickGround(event: MouseEvent): void {
  const point = pointOf(event);
  const link = linkUnder(point);
  if (link) return selectLink(link);
  if (useNearby.getState().detail !== "chapters") return event.shiftKey ? undefined : selectItems([]);
  const frame = groupAt(point)?.frame;
  if (!frame) return;
  const { width, height } = useCamera.getState();
  const fits = Math.min(width / frame.width, height / frame.height) > LEAST_CHAPTER_ZOOM;
  if (fits) fit(frame, LEAST_CHAPTER_ZOOM);
  else centreOn(point, LEAST_CHAPTER_ZOOM);
}

export function openInScript(id: string): void {
  reveal({ node: id }, ORIGIN, { focus: true });
}

export function doubleClick(event: MouseEvent): void {
  const { detail } = useNearby.getState();
  if (detail === "chapters") return;
  const point = pointOf(event);
  const item = itemAt(point);
  const link = linkUnder(point);
  const note = dataUnder(event, "note");
  if (item && note !== undefined) attempt(() => askForNote(item.id, Number(note)));
  else if (item && detail === "tiles") centreOn(point, READING_ZOOM);
  else if (item?.face) openInScript(item.id);
  else if (link?.to) {
    selectItems([link.to.id]);
    bringIntoView(link.to);
  } else if (!item && !link && !dataUnder(event, "id")) attempt(() => askToAddNode("scene", { at: point }));
}

/** Selects what a context menu is about. Gives the point if that is empty ground. */
export function aimMenu(event: MouseEvent): Point | undefined {
  const point = pointOf(event);
  const item = itemAt(point);
  const link = linkUnder(point);
  if (link) selectLink(link);
  else if (item)
    selectItems(useMap.getState().selected.has(item.id) ? useMap.getState().selected : [item.id]);
  return item || link ? undefined : point;
}
