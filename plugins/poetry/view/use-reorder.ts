import { useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, PointerEvent } from "react";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
/** In pixels. A shorter movement is a tap. */
const SLOP = 6;

interface ItemProps {
  "data-place": number;
  "aria-pressed": boolean;
  onClick: (event: MouseEvent<HTMLElement>) => void;
  onKeyDown: (event: KeyboardEvent<HTMLElement>) => void;
  onPointerDown: (event: PointerEvent<HTMLElement>) => void;
}

export interface Reorder {
  /** The place of the item that has been picked up. */
  held: number | undefined;
  drop(): void;
  /** For the button at a place. */
  item(place: number): ItemProps;
}

/** Reorders buttons in three ways: drag one; press one and then where it goes; or press one and use the arrow keys. */
export function useReorder(
  count: number,
  move: (from: number, to: number, element: HTMLElement) => void,
): Reorder {
  const [held, setHeld] = useState<number>();
  const latest = useRef({ move, wasDragged: false });

  function drag(down: PointerEvent<HTMLElement>, from: number): void {
    const element = down.currentTarget;
    const ending = new AbortController();
    const { signal } = ending;
    latest.current = { move, wasDragged: false };
    const placeUnder = ({ clientX, clientY }: globalThis.PointerEvent): HTMLElement | undefined =>
      document
        .elementsFromPoint(clientX, clientY)
        .find((under): under is HTMLElement => under !== element && under.matches("[data-place]"));
    let target: HTMLElement | undefined;
    const follow = (event: globalThis.PointerEvent): void => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      latest.current.wasDragged ||= Math.hypot(x, y) > SLOP;
      if (!latest.current.wasDragged) return;
      element.style.translate = `${x}px ${y}px`;
      element.toggleAttribute("data-dragged", true);
      target?.removeAttribute("data-target");
      target = placeUnder(event) ?? target;
      target?.setAttribute("data-target", Number(target.dataset.place) < from ? "before" : "after");
    };
    const finish = ({ type }: Event): void => {
      ending.abort();
      element.style.translate = "";
      element.removeAttribute("data-dragged");
      target?.removeAttribute("data-target");
      if (!target || type !== "pointerup") return;
      setHeld(undefined);
      latest.current.move(from, Number(target.dataset.place), element);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", finish, { signal });
  }

  const item = (place: number): ItemProps => ({
    "data-place": place,
    "aria-pressed": held === place,
    onPointerDown: (event) => drag(event, place),
    onClick({ currentTarget, detail }) {
      // A drag ends in a click. One from the keyboard has no detail.
      if (latest.current.wasDragged && detail > 0) return;
      setHeld(held === undefined ? place : undefined);
      if (held !== undefined && held !== place) move(held, place, currentTarget);
    },
    onKeyDown(event) {
      const { currentTarget, key } = event;
      const to = place + (STEPS[key] ?? Number.NaN);
      if (held !== place || Number.isNaN(to)) return;
      event.preventDefault();
      if (to < 0 || to >= count) return;
      setHeld(to);
      move(place, to, currentTarget);
      // Moving an element in the page takes the focus off it.
      requestAnimationFrame(() => document.querySelector<HTMLElement>(`.poem [data-place="${to}"]`)?.focus());
    },
  });
  return { held, drop: () => setHeld(undefined), item };
}
