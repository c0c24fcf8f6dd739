import { CARD, GAP } from "./face.ts";
import { inflate, overlaps, type Point, type Rect } from "./geometry.ts";

const CELL = 512;
/** Enough for the label that a requirement has above its card. */
const CLEARANCE = 32;
const STEP = 32;
const STEPS_IN_A_COLUMN = 24;

function cellsUnder({ x, y, width, height }: Rect): string[] {
  const cells = [];
  for (let column = Math.floor(x / CELL); column * CELL <= x + width; column++) {
    for (let row = Math.floor(y / CELL); row * CELL <= y + height; row++) cells.push(`${column} ${row}`);
  }
  return cells;
}

/** Finds room for a card among those that are already placed. */
export class FreeSpace {
  private readonly cells = new Map<string, Rect[]>();

  constructor(taken: Iterable<Rect>) {
    for (const rect of taken) this.take(rect);
  }

  take(rect: Rect): void {
    for (const cell of cellsUnder(rect)) {
      const rects = this.cells.get(cell) ?? [];
      rects.push(rect);
      this.cells.set(cell, rects);
    }
  }

  isFree(rect: Rect): boolean {
    return !cellsUnder(rect).some((cell) => this.cells.get(cell)?.some((other) => overlaps(rect, other)));
  }

  /** The first free place at or below the wanted one, else in a column further right. */
  near(wanted: Rect): Point {
    for (let x = wanted.x; ; x += CARD.width + GAP.x) {
      for (let step = 0; step < STEPS_IN_A_COLUMN; step++) {
        const y = wanted.y + step * STEP;
        if (this.isFree(inflate({ x, y, width: wanted.width, height: wanted.height }, CLEARANCE)))
          return { x, y };
      }
    }
  }
}

export function rightOf({ x, y }: Point): Point {
  return { x: x + CARD.width + GAP.x, y };
}

export function leftOf({ x, y }: Point): Point {
  return { x: x - CARD.width - GAP.x, y };
}
