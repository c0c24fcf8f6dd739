import { useLayoutEffect, useRef, type ReactNode, type RefObject } from "react";
import { getProject, getSnapshot, useTheme } from "../state/index.ts";
import { nodesOf, useOthers } from "../team/people.ts";
import { useCamera, visibleRect } from "./camera.ts";
import { useFilter } from "./filter.ts";
import styles from "./map.module.css";
import { useNearby } from "./nearby.ts";
import { useMapOverlay } from "./overlay.ts";
import { paintFrames, paintHeadings } from "./paint/chapters.ts";
import { paintLinks } from "./paint/links.ts";
import { paintOverview } from "./paint/overview.ts";
import { takePen } from "./paint/pen.ts";
import { paintTiles } from "./paint/tiles.ts";
import { useMap } from "./store.ts";
import { useThumbnails } from "./thumbnails.ts";

type Watch = (repaint: () => void) => (() => void)[];

/** Paints a canvas at most once a frame, when the theme, the filter, the overlay or what `watch` watches changes. */
export function usePainter(
  paint: (canvas: HTMLCanvasElement) => void,
  watch: Watch,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    const repaint = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        if (canvas.current) paint(canvas.current);
      });
    };
    repaint();
    const stops = [
      useOthers.subscribe((now, before) => nodesOf(now) !== nodesOf(before) && repaint()),
      ...[useTheme, useFilter, useMapOverlay].map((store) => store.subscribe(repaint)),
      ...watch(repaint),
    ];
    return () => {
      cancelAnimationFrame(frame);
      for (const stop of stops) stop();
    };
  }, [paint, watch]);
  return canvas;
}

function paintBackdrop(canvas: HTMLCanvasElement): void {
  const camera = useCamera.getState();
  if (camera.width === 0) return;
  const { detail, groups } = useNearby.getState();
  const pen = takePen(canvas, camera, visibleRect());
  if (detail === "chapters") return paintOverview(pen);
  paintFrames(pen, groups);
  paintHeadings(pen, groups);
  paintLinks(pen, detail === "cards");
  if (detail === "tiles") paintTiles(pen);
}

const watchBackdrop: Watch = (repaint) => {
  const showsCards = (): boolean => useNearby.getState().detail === "cards";
  let { diagnostics } = getSnapshot();
  document.fonts.addEventListener("loadingdone", repaint);
  return [
    () => document.fonts.removeEventListener("loadingdone", repaint),
    ...[useCamera, useNearby, useThumbnails].map((store) => store.subscribe(repaint)),
    useMap.subscribe((state, before) => {
      const isOnlyWords = state.words !== before.words && state.shape === before.shape;
      if (!isOnlyWords || !showsCards()) repaint();
    }),
    getProject().pipeline.subscribe(() => {
      if (diagnostics !== getSnapshot().diagnostics) repaint();
      ({ diagnostics } = getSnapshot());
    }),
  ];
};

/** Everything under the cards: chapters and lines and, from further away, the cards themselves. */
export function Backdrop(): ReactNode {
  return <canvas ref={usePainter(paintBackdrop, watchBackdrop)} className={styles.backdrop} aria-hidden />;
}
