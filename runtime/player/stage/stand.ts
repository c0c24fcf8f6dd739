import type { SceneFigure } from "#game";
import type { Size } from "./paint.ts";
import type { Picture } from "./pictures.ts";

export interface Figure extends SceneFigure {
  picture: Picture;
}

/** In pixels: the middle of a figure's bottom edge, and its height before `zoom`. */
export interface Stand {
  x: number;
  y: number;
  height: number;
  zoom: number;
}

/** An upright screen has no room for a row. The latest speaker stands in front, and the others look past them. */
function huddle(figure: Figure, figures: readonly Figure[]): { share: number; zoom: number } {
  const row = figures.toSorted((a, b) => a.x - b.x);
  const lead = figures.reduce((latest, other) => (other.turn > latest.turn ? other : latest));
  const centre = 0.5 + (lead.x - 0.5) * 0.7;
  const steps = row.indexOf(figure) - row.indexOf(lead);
  if (steps === 0) return { share: centre, zoom: 1 };
  return { share: centre + Math.sign(steps) * (0.12 + 0.25 * Math.abs(steps)), zoom: 0.88 };
}

export function standOf(figure: Figure, figures: readonly Figure[], size: Size): Stand {
  const tallness = figure.picture.lit.height / figure.picture.lit.width;
  if (size.width >= size.height) {
    const height = Math.min(size.height * 0.94, size.width * 0.6 * tallness);
    return { x: size.width * figure.x, y: size.height, height, zoom: figure.listening ? 0.97 : 1 };
  }
  const { share, zoom } = huddle(figure, figures);
  const height = Math.min(size.height * 0.74, size.width * 1.02 * tallness);
  return { x: size.width * share, y: size.height * 0.82, height, zoom };
}
