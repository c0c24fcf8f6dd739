import { getViewportForBounds, type ReactFlowInstance, type Viewport } from "@xyflow/react";
import { create } from "zustand";
import { centreOf, encloses, inflate, type Point, type Rect, type Size } from "./model/geometry.ts";
import { graph } from "./store.ts";

export const MOST_ZOOM = 1.6;
export const LEAST_ZOOM = 0.002;
export const READING_ZOOM = 0.9;
const GLIDE_MILLISECONDS = 200;

/** Whole cards, then tiles with only their titles, then chapters. */
export type Detail = "cards" | "tiles" | "chapters";

export function detailAt(zoom: number): Detail {
  if (zoom >= 0.55) return "cards";
  return zoom >= 0.2 ? "tiles" : "chapters";
}

/** It changes on every frame of a pan, so components subscribe only to what they derive from it. */
export const useCamera = create<Viewport & Size>(() => ({ x: 0, y: 0, zoom: 1, width: 0, height: 0 }));

let mounted: { flow: ReactFlowInstance; element: HTMLElement } | undefined;

export function mountCamera(flow: ReactFlowInstance, element: HTMLElement): void {
  mounted = { flow, element };
}

export function focusMap(): void {
  mounted?.element.focus({ preventScroll: true });
}

/** A dialog that follows another has nothing to hand the focus back to. */
export async function keepingFocus(work: unknown): Promise<void> {
  await work;
  if (document.activeElement === document.body) focusMap();
}

export function visibleRect(): Rect {
  const { x, y, zoom, width, height } = useCamera.getState();
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

export function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  return (
    mounted?.flow.screenToFlowPosition({ x: clientX, y: clientY }, { snapToGrid: false }) ?? { x: 0, y: 0 }
  );
}

function moveCamera(viewport: Viewport, glides = true): void {
  const isStill = !glides || matchMedia("(prefers-reduced-motion: reduce)").matches;
  void mounted?.flow.setViewport(viewport, {
    duration: isStill ? 0 : GLIDE_MILLISECONDS,
    interpolate: "linear",
  });
}

export function centreOn({ x, y }: Point, zoom = useCamera.getState().zoom, glides = true): void {
  const { width, height } = useCamera.getState();
  moveCamera({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom }, glides);
}

export function zoomBy(factor: number): void {
  const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, useCamera.getState().zoom * factor));
  centreOn(centreOf(visibleRect()), zoom);
}

export function fit(rect: Rect, leastZoom = LEAST_ZOOM): void {
  const { width, height } = useCamera.getState();
  moveCamera(getViewportForBounds(rect, width, height, leastZoom, 1, "24px"));
}

/** Leaves the view alone if the card is already in it. */
export function bringIntoView(card: Rect, mayZoom = true): void {
  const { zoom: present, height } = useCamera.getState();
  const zoom = mayZoom && detailAt(present) === "chapters" ? READING_ZOOM : present;
  // Of a card that is taller than the view, the top matters.
  const top = { ...card, height: Math.min(card.height, height / zoom - 48) };
  if (zoom !== present || !encloses(inflate(visibleRect(), 1), top)) centreOn(centreOf(top), zoom);
}

/** The start at the left, with room for its chapter's name above it. */
export function openingView(): Viewport {
  const { x = 0, y = 0 } = graph.items.get(graph.start) ?? graph.groups[0]?.items[0] ?? {};
  const zoom = READING_ZOOM;
  return { x: 48 - x * zoom, y: 82 - y * zoom, zoom };
}

export function showStart(): void {
  moveCamera(openingView());
}
