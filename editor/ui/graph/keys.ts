import type { KeyboardEvent } from "react";
import { attempt } from "../kit/index.ts";
import { runCommand } from "../state/index.ts";
import { nudge } from "./actions/arrange.ts";
import { bringIntoView, visibleRect } from "./camera.ts";
import { passesFilter } from "./filter.ts";
import { centreOf, type Point } from "./model/geometry.ts";
import type { Item } from "./model/items.ts";
import { graph, selectItems, selectedItems } from "./store.ts";

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const NUDGE = 32;

function nearest(distanceOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Infinity;
  for (const item of graph.items.values()) {
    const distance = passesFilter(item) ? distanceOf(item) : Infinity;
    if (distance < least) [best, least] = [item, distance];
  }
  return best;
}

/** The nearest card in a direction, where being off to the side counts threefold. */
function neighbourOf(from: Item | undefined, direction: Point): Item | undefined {
  const middle = centreOf(visibleRect());
  if (!from) return nearest((item) => Math.hypot(centreOf(item).x - middle.x, centreOf(item).y - middle.y));
  return nearest(({ x, y }) => {
    const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
    const aside = Math.abs((x - from.x) * direction.y + (y - from.y) * direction.x);
    return ahead > 0 ? ahead + 3 * aside : Infinity;
  });
}

/** The keys that would take over the toolbar's buttons if they were the panel's shortcuts. */
export function pressKey(event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  const items = selectedItems();
  if (event.altKey) return;
  if (event.key === "Enter") runCommand("map.open");
  else if (event.key === "Escape") selectItems([]);
  else if (!direction) return;
  else if (event.ctrlKey || event.metaKey)
    attempt(() => nudge({ x: direction.x * NUDGE, y: direction.y * NUDGE }));
  else {
    const next = neighbourOf(items[0], direction);
    if (next) {
      selectItems([next.id, ...(event.shiftKey ? items.map(({ id }) => id) : [])]);
      bringIntoView(next);
    }
  }
  event.preventDefault();
}
