import type { Prose } from "#language";
import type { Text } from "#schemas";
import type { Declared } from "../code/declared.ts";
import { piecesOf } from "./pieces.ts";
import { variantsOf } from "./variants.ts";
import { wrap } from "./wrap.ts";
import type { TextRow } from "./wrap.ts";

export interface Measure {
  /** The variant that takes the most rows, with values at their widest. */
  text: string;
  rows: TextRow[];
  /** The length of the longest variant. This is what counts for an option or a name. */
  cells: number;
}

export function measureText(text: Text, declared: Declared): Measure {
  const variants = variantsOf(piecesOf(text, declared), declared).sort((a, b) => b.length - a.length);
  const worst = variants
    .map((variant) => ({ text: variant, rows: wrap(variant) }))
    .reduce((most, each) => (each.rows.length > most.rows.length ? each : most));
  return { ...worst, cells: variants[0]!.length };
}

/**
 * For each character of a measured text, where it is written in the source that `prose` was parsed from.
 * One that comes from a value or a branch has no place of its own.
 */
export function sourceOffsets(measured: string, prose: Prose, source: string): (number | undefined)[] {
  const offsets = Array<number | undefined>(measured.length).fill(undefined);
  let searched = 0;
  for (const part of prose.parts) {
    if (part.kind !== "words") continue;
    const words = part.text.normalize("NFC");
    const isLast = part === prose.parts.at(-1);
    let index = isLast ? measured.length - words.length : measured.indexOf(words, searched);
    if (index < 0) continue;
    for (const letter of source.slice(part.from, part.to).matchAll(/\\?(.\p{M}*)/gu)) {
      offsets[index] = part.from + letter.index;
      index += letter[1]!.normalize("NFC").length;
    }
    searched = index;
  }
  return offsets;
}

/** Where in the source each row after the first begins. A break inside a value is put at the end of the value. */
export function rowBreaks({ text, rows }: Measure, prose: Prose, source: string): number[] {
  const offsets = sourceOffsets(text, prose, source);
  return rows
    .slice(1)
    .map(({ from }) => offsets.slice(from).find((offset) => offset !== undefined) ?? prose.to);
}
