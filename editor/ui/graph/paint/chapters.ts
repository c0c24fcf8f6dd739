import { chapterName } from "#edits";
import { countOf } from "../../kit/index.ts";
import { tallyOf } from "../../problems/tally.ts";
import { getSnapshot } from "../../state/index.ts";
import { isFiltering, passesFilter, useFilter } from "../filter.ts";
import { centreOf, overlaps, type Point, type Rect } from "../model/geometry.ts";
import type { Group } from "../model/items.ts";
import { FRAME } from "../model/place-groups.ts";
import { stepsOf, useMapOverlay } from "../overlay.ts";
import { graph, useMap } from "../store.ts";
import { setFont, shorten, traceBox, type Pen } from "./pen.ts";

const CORNER = 20;

export function paintFrames(pen: Pen, groups: readonly Group[]): void {
  const { context, tokens, zoom } = pen;
  context.lineWidth = 1 / zoom / devicePixelRatio;
  for (const { file, frame } of groups) {
    if (!overlaps(frame, pen.view)) continue;
    const isDropTarget = file === useMap.getState().dropFile;
    context.fillStyle = isDropTarget ? tokens["accent-soft"] : tokens.chrome;
    context.strokeStyle = isDropTarget ? tokens.accent : tokens[zoom < 0.2 ? "border-strong" : "border"];
    traceBox(pen, frame, CORNER * zoom < 1.5 ? 0 : CORNER);
    context.fill();
    context.stroke();
  }
}

/** Each chapter's name along the top of its frame. It stays in view while the frame slides past. */
export function paintHeadings(pen: Pen, groups: readonly Group[]): void {
  const { context, tokens, zoom, view } = pen;
  const size = Math.min(36, Math.max(14, Math.round(12 / zoom)));
  setFont(pen, size, 600);
  context.textAlign = "left";
  context.fillStyle = tokens["text-muted"];
  for (const { file, frame } of groups) {
    const x = Math.max(frame.x + FRAME.side, view.x + 12 / zoom);
    const text = shorten(pen, chapterName(file), frame.x + frame.width - FRAME.side - x);
    context.fillText(text, x, frame.y + FRAME.title / 2 + 4);
  }
}

/** Every item as a speck of its colour. Where they would be smaller than a pixel, only some are drawn. */
export function paintSpecks(pen: Pen, groups: readonly Group[]): void {
  const { context, tokens, zoom, view } = pen;
  const filter = useFilter.getState();
  const { heat, path } = useMapOverlay.getState();
  const { selected } = useMap.getState();
  const steps = stepsOf(path);
  const hasMarks = isFiltering(filter) || heat !== undefined || steps.size > 0;
  const least = 1 / zoom;
  const stride = hasMarks ? 1 : Math.max(1, Math.floor((least / 120) ** 2));
  let colour = "";
  context.globalAlpha = hasMarks ? 0.8 : 0.4;
  for (const { items, frame } of groups) {
    if (!overlaps(frame, view)) continue;
    for (let index = 0; index < items.length; index += stride) {
      const item = items[index]!;
      if (!overlaps(item, view) || !passesFilter(item, filter)) continue;
      let wanted = item.kind === "hub" ? tokens["text-muted"] : tokens[item.kind];
      if (heat) {
        wanted = tokens.warning;
        context.globalAlpha = 0.08 + 0.92 * (heat.get(item.id)?.share ?? 0);
      } else if (steps.has(item.id) || selected.has(item.id)) wanted = tokens.accent;
      if (wanted !== colour) context.fillStyle = colour = wanted;
      context.fillRect(item.x, item.y, Math.max(item.width, least), Math.max(item.height, least));
    }
  }
  context.globalAlpha = 1;
}

const neighbours = new WeakMap<Group, { shape: number; groups: Set<Group> }>();

function groupsAfter(group: Group): Set<Group> {
  const { shape } = useMap.getState();
  const known = neighbours.get(group);
  if (known?.shape === shape) return known.groups;
  const groups = new Set<Group>();
  for (const { links } of group.items) {
    for (const { to, kind } of links) {
      if (to && to.group !== group && (kind === "jump" || kind === "ending")) groups.add(to.group);
    }
  }
  neighbours.set(group, { shape, groups });
  return groups;
}

/** Where the line from a frame's centre to a point outside it crosses its edge. */
function edgeTowards(frame: Rect, point: Point): Point {
  const centre = centreOf(frame);
  const [dx, dy] = [point.x - centre.x, point.y - centre.y];
  const share = Math.min(frame.width / 2 / Math.abs(dx), frame.height / 2 / Math.abs(dy), 1);
  return { x: centre.x + dx * share, y: centre.y + dy * share };
}

/** One arrow for all the jumps from one chapter to another. */
export function paintChapterLinks({ context, tokens, zoom }: Pen): void {
  context.strokeStyle = context.fillStyle = tokens["text-muted"];
  context.lineWidth = 1 / zoom / devicePixelRatio;
  for (const group of graph.groups) {
    for (const { frame } of groupsAfter(group)) {
      const start = edgeTowards(group.frame, centreOf(frame));
      const end = edgeTowards(frame, centreOf(group.frame));
      const angle = Math.atan2(end.y - start.y, end.x - start.x);
      const head = Math.min(7 / zoom, 90);
      // One that passes over other chapters stays in the background.
      context.globalAlpha = Math.hypot(end.x - start.x, end.y - start.y) > group.frame.width ? 0.3 : 1;
      context.beginPath();
      context.moveTo(start.x, start.y);
      context.lineTo(end.x, end.y);
      context.stroke();
      context.beginPath();
      context.moveTo(end.x, end.y);
      for (const turn of [-0.5, 0.5]) {
        context.lineTo(end.x - head * Math.cos(angle + turn), end.y - head * Math.sin(angle + turn));
      }
      context.fill();
    }
  }
  context.globalAlpha = 1;
}

/** Each chapter's name across its middle, at a size that does not depend on the zoom. */
export function paintNames(pen: Pen, groups: readonly Group[]): void {
  const { context, tokens, zoom, view } = pen;
  const problems = tallyOf(getSnapshot().diagnostics).byFile;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.textAlign = "center";
  setFont(pen, 11, 600);
  for (const { file, frame, scenes } of groups) {
    const room = frame.width * zoom - 14;
    if (room < 24 || frame.height * zoom < 12 || !overlaps(frame, view)) continue;
    const name = chapterName(file).split("/").at(-1)!;
    const full = `${name} · ${countOf(scenes, "scene")}`;
    // Numbered chapters differ only in their ends.
    const number = /\d{1,4}$/.exec(name)?.[0] ?? "";
    const stem = name.slice(0, name.length - number.length);
    const short = shorten(pen, stem, room - context.measureText(number).width) + number;
    const text = context.measureText(full).width < room ? full : short;
    const centre = centreOf(frame);
    const [x, y] = [Math.round((centre.x - view.x) * zoom), Math.round((centre.y - view.y) * zoom)];
    const width = context.measureText(text).width + 10;
    traceBox(pen, { x: x - width / 2, y: y - 9, width, height: 18 }, 5);
    context.fillStyle = tokens.surface;
    context.fill();
    const severity = problems.get(file);
    context.fillStyle = severity === "error" || severity === "warning" ? tokens[severity] : tokens.text;
    context.fillText(text, x, y + 0.5);
  }
}
