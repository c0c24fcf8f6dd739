import { readToken, useTheme } from "../../state/index.ts";
import type { Rect, Size } from "../model/geometry.ts";

const TOKENS = [
  "canvas",
  "chrome",
  "surface",
  "border",
  "border-strong",
  "text",
  "text-muted",
  "accent",
  "accent-soft",
  "scene",
  "scene-soft",
  "date",
  "date-soft",
  "ending",
  "ending-soft",
  "error",
  "warning",
  "warning-soft",
  "font-ui",
] as const;

export type Tokens = Record<(typeof TOKENS)[number], string>;

/** A canvas that is set up to be drawn on in the map's own units. */
export interface Pen {
  context: CanvasRenderingContext2D;
  tokens: Tokens;
  zoom: number;
  view: Rect;
}

const tokensByTheme = new Map<string, Tokens>();

function readTokens(): Tokens {
  const theme = useTheme.getState();
  if (!tokensByTheme.has(theme)) {
    tokensByTheme.set(
      theme,
      Object.fromEntries(TOKENS.map((name) => [name, readToken(`--${name}`)])) as Tokens,
    );
  }
  return tokensByTheme.get(theme)!;
}

/** Sizes and clears a canvas that is to show `view`. */
export function takePen(canvas: HTMLCanvasElement, size: Size, view: Rect): Pen {
  const [width, height] = [
    Math.round(size.width * devicePixelRatio),
    Math.round(size.height * devicePixelRatio),
  ];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { alpha: false })!;
  const tokens = readTokens();
  const zoom = size.width / view.width;
  const scale = zoom * devicePixelRatio;
  context.resetTransform();
  context.globalAlpha = 1;
  context.fillStyle = tokens.canvas;
  context.fillRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
  context.textBaseline = "middle";
  return { context, tokens, zoom, view };
}

export function setFont({ context, tokens }: Pen, size: number, weight = 500): void {
  context.font = `${weight} ${size}px ${tokens["font-ui"]}`;
}

/** The text, cut short with an ellipsis if it is wider than `room` in the present font. */
export function shorten({ context }: Pen, text: string, room: number): string {
  let shown = text;
  let length = text.length;
  for (let { width } = context.measureText(shown); width > room; { width } = context.measureText(shown)) {
    length = Math.min(length - 1, Math.floor((length * room) / width));
    if (length < 1) return "";
    shown = `${text.slice(0, length).replace(/[\s\ud800-\udbff]+$/, "")}…`;
  }
  return shown;
}

export function traceBox({ context }: Pen, { x, y, width, height }: Rect, radius: number | number[]): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
}
