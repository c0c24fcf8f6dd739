import { passesFilter } from "../filter.ts";
import type { Point } from "../model/geometry.ts";
import { titleOf, type Link } from "../model/items.ts";
import { ARROW, isFolded, routeOf, type Route } from "../model/route.ts";
import { mayCross, useNearby } from "../nearby.ts";
import { stepsOf, useMapOverlay } from "../overlay.ts";
import { useMap } from "../store.ts";
import { setFont, shorten, traceBox, type Pen } from "./pen.ts";

interface Shape extends Route {
  outline: Path2D;
  /** What the route was worked out from. */
  key: string;
}

const FADED = 0.2;
const LABEL_HEIGHT = 17;
/** Those of lines that are no longer near the view are dropped once there are this many. */
const SPARE_SHAPES = 500;
const shapes = new Map<Link, Shape>();

function touchesSelection({ from, to }: Link): boolean {
  const { selected } = useMap.getState();
  return selected.has(from.id) || (to !== undefined && selected.has(to.id));
}

/** Undefined for a line that is not drawn at present. */
export function shapeOf(link: Link): Shape | undefined {
  const isStub = isFolded(link) && !touchesSelection(link);
  if (isStub && link.kind === "member") return undefined;
  const key = `${link.from.x} ${link.from.y} ${link.to?.x} ${link.to?.y} ${isStub}`;
  let shape = shapes.get(link);
  if (shape?.key !== key) {
    const route = routeOf(link, isStub);
    shape = { ...route, key, outline: new Path2D(route.path) };
    shapes.set(link, shape);
  }
  return shape;
}

let probe: CanvasRenderingContext2D | undefined;

export function linkAt(point: Point, zoom: number): Link | undefined {
  probe ??= document.createElement("canvas").getContext("2d")!;
  probe.lineWidth = 12 / zoom;
  const spot = { ...point, width: 0, height: 0 };
  const hits = useNearby.getState().links.filter((link) => {
    const shape = mayCross(link, spot) && shapeOf(link);
    if (!shape) return false;
    const isOnArrow = Math.hypot(shape.end.x - ARROW / 2 - point.x, shape.end.y - point.y) < ARROW;
    return isOnArrow || probe!.isPointInStroke(shape.outline, point.x, point.y);
  });
  // Lines into one card share their arrowhead, so the selection says which is meant.
  const { link, selected } = useMap.getState();
  return hits.find((hit) => hit === link) ?? hits.find(({ from }) => selected.has(from.id)) ?? hits[0];
}

function isLit(link: Link): boolean {
  const { link: chosen, hoveredLink } = useMap.getState();
  if (link === chosen || link === hoveredLink) return true;
  if (link.to && stepsOf(useMapOverlay.getState().path).get(link.from.id)?.has(link.to.id)) return true;
  return !chosen && touchesSelection(link);
}

function colourOf({ tokens }: Pen, link: Link): string {
  if (!link.to) return link.kind === "draw" || link.kind === "offer" ? tokens.warning : tokens.error;
  if (isLit(link)) return tokens.accent;
  if (link.kind === "call") return tokens.scene;
  return link.kind === "ending" ? tokens.ending : tokens["text-muted"];
}

function dashesOf({ kind, condition }: Link): number[] {
  if (kind === "member" || kind === "draw" || kind === "offer") return [2, 4];
  return condition === undefined ? [] : [7, 5];
}

/** A jump has one arrowhead. What play comes back from has a ring. */
function paintEnd({ context }: Pen, { kind }: Link, { x, y }: Point): void {
  context.beginPath();
  if (kind === "call" || kind === "draw" || kind === "offer") {
    context.setLineDash([]);
    context.arc(x - ARROW / 2 - 1, y, ARROW / 2, 0, 2 * Math.PI);
    context.stroke();
    return;
  }
  context.moveTo(x - ARROW, y - 4.5);
  context.lineTo(x, y);
  context.lineTo(x - ARROW, y + 4.5);
  context.fill();
}

function paintLine(pen: Pen, link: Link, shape: Shape, isDetailed: boolean): void {
  const { context, tokens, zoom } = pen;
  const colour = colourOf(pen, link);
  const isFaded = !passesFilter(link.from) && !(link.to && passesFilter(link.to));
  const width = link === useMap.getState().link ? 2.5 : 1.5;
  const isDouble = link.kind === "call" && isDetailed;
  context.globalAlpha = colour === tokens["text-muted"] ? 0.7 : 1;
  if (isFaded) context.globalAlpha = FADED;
  context.strokeStyle = context.fillStyle = colour;
  // A line of one pixel is much the quickest to draw.
  context.lineWidth = isDetailed ? width + (isDouble ? 3 : 0) : 1 / zoom / devicePixelRatio;
  context.setLineDash(dashesOf(link).map((length) => (isDetailed ? length : length * 2)));
  context.stroke(shape.outline);
  if (isDouble) {
    context.strokeStyle = tokens.canvas;
    context.lineWidth = 2;
    context.stroke(shape.outline);
    context.strokeStyle = colour;
    context.lineWidth = width;
  }
  paintEnd(pen, link, shape.end);
}

function paintLabel(pen: Pen, link: Link, { label, labelWidth }: Shape, isFull: boolean): void {
  const { context, tokens } = pen;
  const isFar = link.to !== undefined && link.to.group !== link.from.group;
  const target = isFull && isFar ? `to ${titleOf(link.to!)}` : undefined;
  const words = [link.condition, target].filter(Boolean).join(", ");
  const text = words && shorten(pen, words, isFull ? 480 : labelWidth - 8);
  if (!text) return;
  const width = context.measureText(text).width + 10;
  // Cards lie over the canvas, so a label that is too long for the gutter goes above them.
  const isRaised = width > labelWidth + 8;
  const y = isRaised ? Math.min(link.from.y, link.to?.y ?? Infinity) - LABEL_HEIGHT : label.y;
  traceBox(pen, { x: label.x - width / 2, y: y - LABEL_HEIGHT / 2, width, height: LABEL_HEIGHT }, 8);
  context.fillStyle = tokens.surface;
  context.strokeStyle = isLit(link) ? tokens.accent : tokens["border-strong"];
  context.fill();
  context.stroke();
  context.fillStyle = tokens.text;
  context.fillText(text, label.x, y + 0.5);
}

export function paintLinks(pen: Pen, isDetailed: boolean): void {
  const { context } = pen;
  const { links } = useNearby.getState();
  if (shapes.size > links.length + SPARE_SHAPES) shapes.clear();
  const inView = links.filter((link) => mayCross(link, pen.view));
  const drawn = [...inView.filter((link) => !isLit(link)), ...inView.filter(isLit)].flatMap((link) => {
    const shape = shapeOf(link);
    return shape ? { link, shape } : [];
  });
  for (const { link, shape } of drawn) paintLine(pen, link, shape, isDetailed);
  context.setLineDash([]);
  context.globalAlpha = 1;
  if (!isDetailed) return;

  const { link: chosen, hoveredLink } = useMap.getState();
  setFont(pen, 10);
  context.textAlign = "center";
  context.lineWidth = 1;
  for (const { link, shape } of drawn) {
    const isFull = link === chosen || link === hoveredLink;
    if (isFull || passesFilter(link.kind === "member" ? link.to! : link.from))
      paintLabel(pen, link, shape, isFull);
  }
}
