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

/** Gives the line of an offset, counting from `first`. Offsets that grow cost only the text between them. */
export function lineCounter(text: string, first = 1): (offset: number) => number {
  let line = first;
  let reached = 0;
  return (offset) => {
    for (; reached < offset; reached++) if (text[reached] === "\n") line++;
    for (; reached > offset; reached--) if (text[reached - 1] === "\n") line--;
    return line;
  };
}
