import { MAX_LINE_LENGTH, MAX_NODE_LINES, MAX_NODES_PER_FILE, lineStarts } from "#language";
import { LimitError } from "#schemas";
import type { Origin } from "./model.ts";

type Place = Pick<Origin, "file" | "line">;

/** Gives the line of an offset, counting from `first`. */
export function lineCounter(text: string, first = 1): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return first + low;
  };
}

export function pastLimit({ file, line }: Place, what: string, most: number, unit: string): LimitError {
  return new LimitError(`${file}:${line}: ${what} at most ${most.toLocaleString("en")} ${unit}.`);
}

// What no script could hold is refused before the work of converting it.

export function checkSceneCount(place: Place, scenes: number): void {
  if (scenes > MAX_NODES_PER_FILE) throw pastLimit(place, "A file can have", MAX_NODES_PER_FILE, "scenes");
}

export function checkSceneLength(place: Place, lines: number): void {
  if (lines > MAX_NODE_LINES) throw pastLimit(place, "A scene can have", MAX_NODE_LINES, "lines");
}

export function checkLineLength(place: Place, text: string): void {
  if (text.length > MAX_LINE_LENGTH) throw pastLimit(place, "A line can have", MAX_LINE_LENGTH, "characters");
}
