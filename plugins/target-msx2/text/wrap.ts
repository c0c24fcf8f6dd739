import { COLUMNS, ROWS } from "../limits.ts";

export interface TextRow {
  text: string;
  /** Where it starts in the whole text. */
  from: number;
}

/** Breaks at spaces and "\n", and inside a word only if it is longer than a row. player/box.asm does the same. */
export function wrap(text: string): TextRow[] {
  const rows: TextRow[] = [];
  let from = 0;
  do {
    const ahead = text.slice(from, from + COLUMNS + 1);
    const lineBreak = ahead.indexOf("\n");
    let length = lineBreak >= 0 ? lineBreak : ahead.length;
    const isFull = length > COLUMNS;
    if (isFull) length = ahead.lastIndexOf(" ") > 0 ? ahead.lastIndexOf(" ") : COLUMNS;
    rows.push({ text: ahead.slice(0, length), from });
    from += length;
    if (!isFull) from++;
    else while (text[from] === " ") from++;
  } while (from < text.length);
  return rows;
}

export function pagesOf(text: string): string[][] {
  const rows = wrap(text).map((row) => row.text);
  return Array.from({ length: Math.ceil(rows.length / ROWS) }, (_, page) =>
    rows.slice(page * ROWS, (page + 1) * ROWS),
  );
}
