import { checksumOf } from "#game";
import { paint } from "./paint.ts";

function hueOf(label: string): number {
  return Number.parseInt(checksumOf(label), 16) % 360;
}

function caption(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  room: number,
): void {
  context.font = `500 ${size}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillStyle = "rgb(255 255 255 / 0.85)";
  context.fillText(text, x, y, room);
}

/** Hills under a sky whose colour comes from the name, so that a change of place can be seen. */
export function placeholderScenery(label: string): HTMLCanvasElement {
  const hue = hueOf(label);
  return paint({ width: 1280, height: 720 }, (context) => {
    const sky = context.createLinearGradient(0, 0, 0, 620);
    sky.addColorStop(0, `hsl(${hue} 28% 24%)`);
    sky.addColorStop(1, `hsl(${hue + 40} 30% 46%)`);
    context.fillStyle = sky;
    context.fillRect(0, 0, 1280, 720);
    for (const [index, top] of [430, 510].entries()) {
      context.fillStyle = `hsl(${hue + 15} 24% ${27 - index * 8}%)`;
      context.fill(new Path2D(`M0 ${top}q${260 + index * 240} ${index ? 90 : -130} 660 0t620 -20V720H0z`));
    }
    caption(context, label, 640, 56, 28, 320);
  });
}

export function placeholderFigure(label: string, color = "#8d86a8"): HTMLCanvasElement {
  return paint({ width: 560, height: 900 }, (context) => {
    const figure = new Path2D("M60 900V640q0-200 220-200t220 200v260zM280 150a130 135 0 1 0 .1 0z");
    context.fillStyle = color;
    context.fill(figure);
    context.fillStyle = "rgb(20 16 30 / 0.45)";
    context.fill(figure);
    context.strokeStyle = color;
    context.lineWidth = 4;
    context.stroke(figure);
    const [name = "", expression = ""] = label.split(" ");
    caption(context, name, 280, expression ? 280 : 300, 46, 220);
    caption(context, expression, 280, 330, 36, 200);
  });
}
