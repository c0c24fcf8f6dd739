import { CanvasSource, Texture } from "pixi.js";

export interface Size {
  width: number;
  height: number;
}

export function paint(
  { width, height }: Size,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  draw(context);
  return canvas;
}

export function textureOf(canvas: HTMLCanvasElement, isPixelArt = false): Texture {
  return new Texture({
    source: new CanvasSource({ resource: canvas, scaleMode: isPixelArt ? "nearest" : "linear" }),
  });
}

/** The same picture in shadow, for a character who is listening. */
export function shaded(picture: HTMLCanvasElement): HTMLCanvasElement {
  return paint(picture, (context) => {
    context.drawImage(picture, 0, 0);
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = "rgb(18 14 34 / 0.34)";
    context.fillRect(0, 0, picture.width, picture.height);
  });
}
