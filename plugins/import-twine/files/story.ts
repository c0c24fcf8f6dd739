export interface Passage {
  name: string;
  tags: string[];
  position?: { x: number; y: number };
  text: string;
  file: string;
  /** The line of the file on which its text starts. */
  line: number;
}

export interface TwineStory {
  title: string;
  format?: string;
  start?: string;
  passages: Passage[];
  notes: string[];
}

export function readPosition(text: unknown): Passage["position"] {
  const [x = NaN, y = NaN] = typeof text === "string" ? text.split(",").map(Number) : [];
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

export function readTags(text = ""): string[] {
  return text.split(/\s+/).filter(Boolean);
}
