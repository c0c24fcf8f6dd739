/** `outcome` and `miss` are indexes among the puzzle's outcomes. The MSX2's own view reads this too. */
export interface TimingConfig {
  sweepMs: number;
  zones: { outcome: number; from: number; to: number }[];
  miss: number;
}

/** The marker goes from 0 to 100 and back, in whole places. */
export function markerAt({ sweepMs }: TimingConfig, elapsedMs: number): number {
  const phase = Math.floor((100 * Math.max(0, elapsedMs)) / sweepMs) % 200;
  return phase <= 100 ? phase : 200 - phase;
}

export function outcomeAt({ zones, miss }: TimingConfig, place: number): number {
  return zones.find(({ from, to }) => place >= from && place <= to)?.outcome ?? miss;
}
