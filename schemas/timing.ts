/** The `config` of a puzzle of the type "timing". A target that has its own view of the puzzle reads it too. */
export interface Timing {
  /** How long the marker takes from one end of the bar to the other. */
  sweepMs: number;
  /** From 0 to 100, with both ends inside. The first that holds wins. `outcome` is an index in the puzzle's outcomes. */
  zones: { outcome: number; from: number; to: number }[];
  miss: number;
}

/** The marker goes from 0 to 100 and back, in whole places. */
export function markerAt({ sweepMs }: Timing, elapsedMs: number): number {
  const phase = Math.floor((100 * Math.max(0, elapsedMs)) / sweepMs) % 200;
  return phase <= 100 ? phase : 200 - phase;
}

export function outcomeAt({ zones, miss }: Timing, place: number): number {
  return zones.find(({ from, to }) => place >= from && place <= to)?.outcome ?? miss;
}
