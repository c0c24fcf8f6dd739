import { useEffect, useState, type PointerEvent, type ReactNode } from "react";
import { usePainter } from "./backdrop.tsx";
import { centreOn, useCamera, visibleRect } from "./camera.ts";
import styles from "./map.module.css";
import { centreOf, type Rect } from "./model/geometry.ts";
import { paintFrames, paintSpecks } from "./paint/chapters.ts";
import { takePen } from "./paint/pen.ts";
import { graph, useMap } from "./store.ts";

const SIZE = { width: 132, height: 76 };
/** In a map that is lower than this it would cover cards, so it shows only for a while after a move. */
const ROOMY_HEIGHT = 400;
const LINGER_MS = 1500;

/** The part of the map that it shows: all of it, in the minimap's proportions. */
function wholeView(): Rect {
  const { bounds } = graph;
  const scale = Math.max(bounds.width / SIZE.width, bounds.height / SIZE.height, 1) * 1.1;
  const [width, height] = [SIZE.width * scale, SIZE.height * scale];
  const { x, y } = centreOf(bounds);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function paintMinimap(canvas: HTMLCanvasElement): void {
  const pen = takePen(canvas, SIZE, wholeView());
  paintFrames(pen, graph.groups);
  paintSpecks(pen, graph.groups);
}

const watchShape = (repaint: () => void): (() => void)[] => [
  useMap.subscribe((state, before) => state.shape !== before.shape && repaint()),
];

function Window({ whole }: { whole: Rect }): ReactNode {
  useCamera();
  const scale = SIZE.width / whole.width;
  const { x, y, width, height } = visibleRect();
  const style = {
    transform: `translate(${(x - whole.x) * scale}px, ${(y - whole.y) * scale}px)`,
    width: Math.max(4, width * scale),
    height: Math.max(4, height * scale),
  };
  return <div className={styles.window} style={style} />;
}

/** True for a moment after each pan or zoom. */
function useIsMoving(): boolean {
  const [isMoving, setMoving] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = useCamera.subscribe(() => {
      setMoving(true);
      clearTimeout(timer);
      timer = setTimeout(() => setMoving(false), LINGER_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return isMoving;
}

/** A shortcut for the pointer. The arrow keys and the outline reach the same places. */
export function Minimap(): ReactNode {
  useMap((state) => state.shape);
  const whole = wholeView();
  const isCramped = useCamera(({ height }) => height < ROOMY_HEIGHT);
  const isMoving = useIsMoving();
  function steer(event: PointerEvent<HTMLElement>): void {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const scale = whole.width / SIZE.width;
    const point = { x: whole.x + (event.clientX - left) * scale, y: whole.y + (event.clientY - top) * scale };
    centreOn(point, undefined, false);
  }
  return (
    <div
      className={styles.minimap}
      style={SIZE}
      data-minimap
      data-resting={isCramped && !isMoving ? "" : undefined}
      aria-hidden
      onPointerDown={steer}
      onPointerMove={steer}
    >
      <canvas ref={usePainter(paintMinimap, watchShape)} style={SIZE} />
      <Window whole={whole} />
    </div>
  );
}
