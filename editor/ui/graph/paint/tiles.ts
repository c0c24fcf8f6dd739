import { tallyOf } from "../../problems/tally.ts";
import { getSnapshot } from "../../state/index.ts";
import { passesFilter } from "../filter.ts";
import { CARD } from "../model/face.ts";
import { overlaps } from "../model/geometry.ts";
import { titleOf, type Item } from "../model/items.ts";
import { useNearby } from "../nearby.ts";
import { colorOf, useOthers } from "../../team/people.ts";
import { stepsOf, useMapOverlay } from "../overlay.ts";
import { useMap } from "../store.ts";
import { thumbnailOf } from "../thumbnails.ts";
import { setFont, shorten, traceBox, type Pen } from "./pen.ts";

/** As the cards' own corners, made rounder so that they still show from afar. */
const CORNERS = { scene: 10, date: 36, ending: [2, 44, 44, 2], hub: 25 };
const TITLE_PIXELS = 11;
const PADDING = 14;

function paintTitle(pen: Pen, item: Item, size: number): void {
  const { context, tokens } = pen;
  const room = item.width - 2 * PADDING;
  const words = titleOf(item).split(/(?<=[ _])/);
  const hasTwoLines = item.face !== undefined && size * 2.3 < CARD.head + CARD.line + 8;
  let count = words.length;
  if (hasTwoLines)
    while (count > 1 && context.measureText(words.slice(0, count).join("")).width > room) count--;
  const lines = [words.slice(0, count), words.slice(count)].map((line) => line.join("")).filter(Boolean);
  const middle = item.y + (item.face ? CARD.head + CARD.line : item.height) / 2 + 2;
  context.fillStyle = tokens.text;
  lines.forEach((line, index) => {
    const y = middle + (index - (lines.length - 1) / 2) * size * 1.1;
    context.fillText(shorten(pen, line, room), item.x + PADDING, y);
  });
}

function paintTile(pen: Pen, item: Item): void {
  const { context, tokens, zoom } = pen;
  const { id, kind, face, x, y, width } = item;
  const height = face?.cardHeight ?? item.height;
  const { current, path, heat } = useMapOverlay.getState();
  if (height < item.height) {
    context.fillStyle = tokens["warning-soft"];
    context.fillRect(x + PADDING, y + height, width - 2 * PADDING, item.height - height);
  }
  traceBox(pen, { x, y, width, height }, CORNERS[kind]);
  context.fillStyle = kind === "hub" ? tokens.surface : tokens[`${kind}-soft`];
  context.fill();
  const picture = thumbnailOf(face?.summary.background);
  if (picture) {
    context.save();
    context.clip();
    context.drawImage(picture, x, y + CARD.head + CARD.line, width, CARD.banner);
    context.restore();
  }
  context.fillStyle = tokens["border-strong"];
  for (const port of face?.ports ?? []) context.fillRect(x + PADDING, y + port.y - 3, width - 3 * PADDING, 6);
  const share = heat?.get(id)?.share;
  if (share) {
    context.save();
    context.globalAlpha *= share * 0.55;
    context.fillStyle = tokens.warning;
    context.fill();
    context.restore();
  }
  const isMarked = useMap.getState().selected.has(id) || id === current;
  context.lineWidth = isMarked ? 2.5 / zoom : 1 / zoom / devicePixelRatio;
  context.strokeStyle = kind === "hub" ? tokens["text-muted"] : tokens[kind];
  if (isMarked || stepsOf(path).has(id)) context.strokeStyle = tokens.accent;
  const visitor = useOthers.getState().find(({ nodes }) => nodes.includes(id));
  if (visitor && !isMarked)
    Object.assign(context, { strokeStyle: colorOf(visitor.name), lineWidth: 2.5 / zoom });
  context.stroke();

  const severity = tallyOf(getSnapshot().diagnostics).byNode.get(id);
  if (!severity) return;
  context.beginPath();
  context.arc(x + width - 6, y + 6, 4 / zoom, 0, 2 * Math.PI);
  context.fillStyle = severity === "error" ? tokens.error : tokens.warning;
  context.fill();
}

/** Cards from too far away to be read: their shapes, pictures and titles. */
export function paintTiles(pen: Pen): void {
  const size = Math.min(36, Math.round(TITLE_PIXELS / pen.zoom));
  setFont(pen, size, 550);
  pen.context.textAlign = "left";
  for (const item of useNearby.getState().items) {
    if (!overlaps(item, pen.view)) continue;
    pen.context.globalAlpha = passesFilter(item) ? 1 : 0.2;
    paintTile(pen, item);
    paintTitle(pen, item, size);
  }
  pen.context.globalAlpha = 1;
}
