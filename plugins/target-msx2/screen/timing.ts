import type { Puzzle, Timing } from "#schemas";
import { SLOT } from "../pictures/color.ts";
import { BAR } from "./layout.ts";
import type { Rect } from "./layout.ts";

export function timingOf({ type, config }: Puzzle): Timing | undefined {
  return type === "timing" ? (config as Timing) : undefined;
}

/** The whole positions that a zone holds. */
export function zoneEnds({ from, to }: Timing["zones"][number]): { first: number; last: number } {
  return { first: Math.max(0, Math.ceil(from)), last: Math.min(100, Math.floor(to)) };
}

/** The bar and its zones in the order of painting, so that the zone that wins is on top. */
export function barFills({ zones }: Timing): (Rect & { slot: number })[] {
  const fills = zones.map((zone, index) => {
    const { first, last } = zoneEnds(zone);
    return {
      ...BAR,
      x: BAR.x + 2 * first,
      width: 2 * (last - first + 1),
      slot: index === 0 ? SLOT.text : SLOT.accent,
    };
  });
  return [{ ...BAR, slot: SLOT.dim }, ...fills.filter(({ width }) => width > 0).reverse()];
}
