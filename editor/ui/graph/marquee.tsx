import { useState, type MouseEvent, type ReactNode } from "react";
import { focusMap, pointOf, useCamera } from "./camera.ts";
import { passesFilter } from "./filter.ts";
import styles from "./map.module.css";
import { between, overlaps, type Rect } from "./model/geometry.ts";
import { itemAt } from "./nearby.ts";
import { graph, selectItems } from "./store.ts";

/** Shift and drag selects an area. React Flow's own selection would miss the cards that are not mounted. */
export function useMarquee(): [start: (event: MouseEvent) => void, box: ReactNode] {
  const [area, setArea] = useState<Rect>();

  function start(event: MouseEvent): void {
    const corner = pointOf(event);
    if (!event.shiftKey || event.button !== 0 || itemAt(corner)) return;
    event.stopPropagation();
    event.preventDefault();
    focusMap();
    const ended = new AbortController();
    const { signal } = ended;
    addEventListener("mousemove", (move) => setArea(between(corner, pointOf(move))), { signal });
    addEventListener(
      "mouseup",
      (release) => {
        ended.abort();
        setArea(undefined);
        const swept = between(corner, pointOf(release));
        const items = [...graph.items.values()].filter((item) => overlaps(item, swept) && passesFilter(item));
        selectItems(items.map(({ id }) => id));
      },
      { signal },
    );
  }

  if (!area) return [start, null];
  const { x, y, zoom } = useCamera.getState();
  const style = {
    left: area.x * zoom + x,
    top: area.y * zoom + y,
    width: area.width * zoom,
    height: area.height * zoom,
  };
  return [start, <div key="marquee" className={styles.marquee} style={style} />];
}
