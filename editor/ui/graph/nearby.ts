import { create } from "zustand";
import { detailAt, useCamera, visibleRect, type Detail } from "./camera.ts";
import { encloses, holds, inflate, overlaps, type Point, type Rect } from "./model/geometry.ts";
import type { Group, Item, Link } from "./model/items.ts";
import { graph } from "./store.ts";

/** What lies in the view or just outside it. Only this is mounted, drawn or tested against the pointer. */
interface Nearby {
  area: Rect;
  detail: Detail;
  groups: Group[];
  items: Item[];
  links: Link[];
}

const MARGIN_PIXELS = 160;
/** How far a line may stray from the boxes at its ends. */
const LINE_REACH = 110;

export const useNearby = create<Nearby>(() => ({
  area: { x: 0, y: 0, width: 0, height: 0 },
  detail: "cards",
  groups: [],
  items: [],
  links: [],
}));

export function mayCross({ from, to = from }: Link, area: Rect): boolean {
  return (
    Math.min(from.x, to.x) - LINE_REACH < area.x + area.width &&
    Math.max(from.x, to.x) + from.width + LINE_REACH > area.x &&
    Math.min(from.y, to.y) - LINE_REACH < area.y + area.height &&
    Math.max(from.y + from.height, to.y + to.height) > area.y
  );
}

export function findNearby(): void {
  const { zoom } = useCamera.getState();
  const area = inflate(visibleRect(), MARGIN_PIXELS / zoom);
  const detail = detailAt(zoom);
  const items: Item[] = [];
  const links: Link[] = [];
  for (const group of detail === "chapters" ? [] : graph.groups) {
    for (const item of group.items) {
      if (overlaps(item, area)) items.push(item);
      for (const link of item.links) if (mayCross(link, area)) links.push(link);
    }
  }
  const groups = graph.groups.filter(({ frame }) => overlaps(frame, area));
  useNearby.setState({ area, detail, groups, items, links });
}

/** Looks again only when the view has left the area, or has become much smaller than it. */
export function followCamera(): void {
  const { area, detail } = useNearby.getState();
  const { zoom, width } = useCamera.getState();
  const isTooWide = area.width * zoom > 1.5 * (width + 2 * MARGIN_PIXELS);
  if (detail !== detailAt(zoom) || isTooWide || !encloses(area, visibleRect())) findNearby();
}

export function itemAt(point: Point): Item | undefined {
  return useNearby.getState().items.findLast((item) => holds(item, point));
}

export function groupAt(point: Point): Group | undefined {
  return graph.groups.findLast(({ frame }) => holds(frame, point));
}
