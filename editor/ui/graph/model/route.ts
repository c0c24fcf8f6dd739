import { CARD, DOOR_Y, GAP } from "./face.ts";
import type { Point } from "./geometry.ts";
import type { Link } from "./items.ts";

export interface Route {
  /** SVG path data. */
  path: string;
  end: Point;
  label: Point;
  labelWidth: number;
}

const FAR = 1200;
const MOST_MEMBER_LINES = 40;
const STUB = 30;
const CORNER = 10;
const LANE = 6;
const DOUBLE_BORDER = 4;
/** The arrowhead's length, which the line leaves free. */
export const ARROW = 8;

export function startOf({ from, y }: Link): Point {
  return { x: from.x + from.width, y: from.y + y };
}

/** Lines that would criss-cross the map are drawn in full only while one of their ends is selected. */
export function isFolded({ from, to, kind }: Link): boolean {
  if (!to || kind === "jump") return false;
  if (kind === "member") return from.group !== to.group || from.links.length > MOST_MEMBER_LINES;
  return Math.hypot(to.x - from.x, to.y - from.y) > (from.group === to.group ? FAR : FAR / 2);
}

export function curve(start: Point, end: Point): string {
  const pull = Math.max(Math.abs(end.x - start.x) / 2, 24);
  return `M${start.x},${start.y}C${start.x + pull},${start.y} ${end.x - pull},${end.y} ${end.x},${end.y}`;
}

function towards(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const share = Math.min(CORNER / length, 0.5);
  return `${from.x + (to.x - from.x) * share},${from.y + (to.y - from.y) * share}`;
}

function roundedLine(points: Point[]): string {
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point.x},${point.y}`;
    return `L${towards(point, before)}Q${point.x},${point.y} ${towards(point, after)}`;
  });
  return steps.join("");
}

/** Along the gutter above the target, so that it passes behind no card of a tidy chapter. */
function overTheTop(link: Link, start: Point, end: Point): Route {
  const isMember = link.kind === "member";
  const columns = Math.round(Math.abs(end.x - start.x) / (CARD.width + GAP.x));
  const laneY = end.y - DOOR_Y - 16 - (isMember ? 0 : (columns % 5) * LANE);
  const hasLabel = link.condition !== undefined && !isMember;
  const turnX = start.x + (hasLabel ? GAP.x - 26 : 16 + (link.row % 6) * LANE);
  const dropX = end.x - 20;
  const path = roundedLine([
    start,
    { x: turnX, y: start.y },
    { x: turnX, y: laneY },
    { x: dropX, y: laneY },
    { x: dropX, y: end.y },
    { x: end.x - ARROW, y: end.y },
  ]);
  return { path, end, label: { x: (start.x + turnX) / 2 + 3, y: start.y }, labelWidth: GAP.x - 30 };
}

function across(start: Point, end: Point): Route {
  const label = { x: (start.x + end.x - ARROW) / 2, y: (start.y + end.y) / 2 };
  const path = curve(start, { x: end.x - ARROW, y: end.y });
  return { path, end, label, labelWidth: Math.max(end.x - start.x - 20, 48) };
}

export function routeOf(link: Link, isStub: boolean): Route {
  const start = startOf(link);
  if (!link.to || isStub) {
    const end = { x: start.x + (link.condition ? GAP.x - 12 : STUB), y: start.y };
    const label = { x: (start.x + end.x) / 2 - 2, y: start.y };
    return { path: `M${start.x},${start.y}H${end.x - ARROW}`, end, label, labelWidth: GAP.x - 36 };
  }
  const { x, y, width, kind } = link.to;
  const end = { x: x - (kind === "ending" ? DOUBLE_BORDER : 0), y: y + DOOR_Y };
  const run = end.x - start.x;
  const route = run < 24 || run > CARD.width + GAP.x ? overTheTop(link, start, end) : across(start, end);
  // A member's requirement is its own, so it stands over its card.
  return link.kind === "member"
    ? { ...route, label: { x: x + width / 2, y: y - 16 }, labelWidth: width }
    : route;
}
