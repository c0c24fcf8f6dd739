import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, ReactNode, RefObject } from "react";
import { useStore } from "zustand";
import { markerAt } from "#schemas";
import type { Timing } from "#schemas";
import { notePlayed } from "#ui";
import { BAR, HEIGHT, WIDTH } from "../../screen/layout.ts";
import type { Screen } from "../../screen/screen.ts";
import { Pixels } from "../pixels.tsx";
import { getFiles, getGallery, useResult } from "../project.ts";
import { itemAt } from "./controls.ts";
import styles from "./monitor.module.css";
import type { Session } from "./session.ts";

/** With reduced motion the marker stands still, and the arrow keys or the pointer place it. */
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** The largest size at which each pixel is a whole number of the display's. */
function useZoom(room: RefObject<HTMLElement | null>): number {
  const [zoom, setZoom] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const most = Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio;
      setZoom((Math.floor(most) || most) / devicePixelRatio);
    });
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, [room]);
  return zoom;
}

function useSweep(session: Session, timing: Timing | undefined): void {
  useEffect(() => {
    if (!timing || STILL.matches) return undefined;
    const start = performance.now();
    let request = requestAnimationFrame(function move(now) {
      session.look({ position: markerAt(timing, now - start) });
      request = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(request);
  }, [session, timing]);
}

/** The picture's words, for a screen reader. */
function wordsOn({ box, menu, field }: Screen): string {
  const item = menu?.items[menu.cursor];
  const place =
    item && `${item.text}${item.locked ? ", locked" : ""}, ${menu.cursor + 1} of ${menu.items.length}`;
  return [box?.name && `${box.name}:`, ...(box?.rows ?? []), place, field?.typed].filter(Boolean).join(" ");
}

export function Monitor({ session }: { session: Session }): ReactNode {
  const { screen, profile } = useStore(session.store);
  const room = useRef<HTMLDivElement>(null);
  const zoom = useZoom(room);
  const [hasFocus, setFocus] = useState(false);
  useSweep(session, hasFocus ? screen.bar?.timing : undefined);
  const { value: drawn, failure } = useResult(
    useCallback(
      async () => ({ frame: await getGallery().frame(screen, getFiles(), profile), words: wordsOn(screen) }),
      [screen, profile],
    ),
  );

  /** Moves the cursor or a still marker to the pointer, and says whether a click there would count. */
  function point({ nativeEvent: { offsetX, offsetY } }: MouseEvent): boolean {
    const [x, y] = [offsetX / zoom, offsetY / zoom];
    if (screen.bar && STILL.matches)
      session.look({ position: Math.min(100, Math.max(0, Math.floor((x - BAR.x) / 2))) });
    // The click that gives the focus only starts the marker.
    if (screen.bar) return STILL.matches || screen.bar.position > 0;
    if (!screen.menu) return !screen.field;
    const cursor = itemAt(screen.menu, profile.font, x, y);
    if (cursor !== undefined && cursor !== screen.menu.cursor) session.look({ cursor });
    return cursor !== undefined;
  }

  function onClick(event: MouseEvent): void {
    notePlayed();
    if (point(event)) session.press("Enter");
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
    if (event.ctrlKey || event.metaKey || event.altKey || isHeld || !session.press(event.key)) return;
    event.preventDefault();
    notePlayed();
  }

  return (
    <div
      ref={room}
      className={styles.monitor}
      role="application"
      aria-label="MSX2 preview. Arrow keys choose, and Enter goes on."
      tabIndex={0}
      data-autofocus
      onFocus={() => setFocus(true)}
      onBlur={() => setFocus(false)}
      onKeyDown={onKeyDown}
      onWheel={({ deltaY }) =>
        screen.menu && deltaY !== 0 && session.press(deltaY < 0 ? "ArrowUp" : "ArrowDown")
      }
    >
      <Pixels
        frame={drawn?.frame}
        width={WIDTH}
        height={HEIGHT}
        style={{ width: WIDTH * zoom }}
        onPointerMove={point}
        onClick={onClick}
      />
      <p role="log" className={failure ? styles.failure : styles.unseen}>
        {failure ? `The picture could not be drawn. ${failure}` : drawn?.words}
      </p>
    </div>
  );
}
