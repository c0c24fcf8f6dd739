/** Scores count time in sixtieths of a second. */
export const SCORE_TICKS = 60;
/** A tone's frequency is this divided by its period, as on the AY-3-8910 sound chip. */
export const TONE_CLOCK = 111_861;

export interface Note {
  kind: "tone" | "noise" | "rest";
  /** From 1 to 4095 for a tone, and to 31 for noise. */
  period: number;
  ticks: number;
  /** From 0 to 15. */
  volume: number;
  /** The volume drops by one after this many ticks, again and again. 0 holds it. */
  decay: number;
}

/** A compiled .psg file. Its voices last equally long. */
export interface Score {
  voices: Note[][];
}

export function isScoreFile(path: string): boolean {
  return /^assets\/(music|sounds)\/.+\.psg$/i.test(path);
}
