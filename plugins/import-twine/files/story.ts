import type { Excerpt } from "#importing";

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
  /** The text of its files that is no passage's, and may have words of the writer's. */
  surroundings: Excerpt[];
}

export function isStyleOrMedia({ tags }: Passage): boolean {
  return tags.some((tag) => /^(stylesheet|Twine\.(image|audio|video|vtt))$/.test(tag));
}

export function readPosition(text: unknown): Passage["position"] {
  const [x = NaN, y = NaN] = typeof text === "string" ? text.split(",").map(Number) : [];
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

export function readTags(text = ""): string[] {
  return text.split(/\s+/).filter(Boolean);
}
