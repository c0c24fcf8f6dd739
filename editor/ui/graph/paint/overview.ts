import { shallow } from "zustand/shallow";
import { getSnapshot, useTheme } from "../../state/index.ts";
import { useFilter } from "../filter.ts";
import { useNearby } from "../nearby.ts";
import { useMapOverlay } from "../overlay.ts";
import { useMap } from "../store.ts";
import { paintChapterLinks, paintFrames, paintNames, paintSpecks } from "./chapters.ts";
import { takePen, type Pen } from "./pen.ts";

let picture: HTMLCanvasElement | undefined;
let pictured: unknown[] = [];

/** The chapters from afar. They may hold every scene of the story, so a pan slides one picture of them. */
export function paintOverview({ context, zoom, view }: Pen): void {
  const { area, groups } = useNearby.getState();
  const stores = [useFilter, useMapOverlay, useTheme].map((store) => store.getState());
  const inputs = [
    area,
    zoom,
    devicePixelRatio,
    useMap.getState().selected,
    getSnapshot().diagnostics,
    ...stores,
  ];
  picture ??= document.createElement("canvas");
  if (!shallow(inputs, pictured)) {
    pictured = inputs;
    const pen = takePen(picture, { width: area.width * zoom, height: area.height * zoom }, area);
    paintFrames(pen, groups);
    paintSpecks(pen, groups);
    paintChapterLinks(pen);
    paintNames(pen, groups);
  }
  // Nothing is near the view until the map has been measured, and an empty canvas cannot be drawn.
  if (picture.width === 0 || picture.height === 0) return;
  const scale = zoom * devicePixelRatio;
  context.resetTransform();
  context.drawImage(picture, Math.round((area.x - view.x) * scale), Math.round((area.y - view.y) * scale));
}
