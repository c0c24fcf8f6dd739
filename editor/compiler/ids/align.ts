import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { sharedEnds } from "#schemas";
import type { LineRecord } from "./derive.ts";

/** A stretch where the recorded lines and the present ones differ. */
export interface Hunk {
  removed: LineRecord[];
  /** Indexes of present lines. */
  added: number[];
}

export interface Alignment {
  /** For each present line, the id of the record with the same text in the same order. */
  ids: (string | undefined)[];
  hunks: Hunk[];
}

const MAX_EDITS = 2000;
/** Larger hunks are not searched for rewordings, because each pair has to be compared. */
const MAX_PAIRS = 40_000;
const COMPARED_LENGTH = 400;
const SIMILAR_ENOUGH = 0.5;

export function align(recorded: readonly LineRecord[], present: readonly LineRecord[]): Alignment {
  const [head, tail] = sharedEnds(recorded, present, (a, b) => a.text === b.text);
  if (head === recorded.length && head === present.length)
    return { ids: recorded.map(({ id }) => id), hunks: [] };
  const middleOf = (lines: readonly LineRecord[]): string[] =>
    lines.slice(head, lines.length - tail).map(({ text }) => text);
  const middle = diffArrays(middleOf(recorded), middleOf(present), { maxEditLength: MAX_EDITS });
  const ids = Array<string | undefined>(present.length).fill(undefined);
  if (!middle) return { ids, hunks: [{ removed: [...recorded], added: [...present.keys()] }] };

  const same = { added: false, removed: false };
  const steps = [{ ...same, count: head }, ...middle, { ...same, count: tail }];
  const hunks: Hunk[] = [{ removed: [], added: [] }];
  let from = 0;
  let to = 0;
  for (const { added, removed, count } of steps) {
    for (let step = 0; step < count; step++) {
      if (removed) hunks.at(-1)!.removed.push(recorded[from++]!);
      else if (added) hunks.at(-1)!.added.push(to++);
      else ids[to++] = recorded[from++]!.id;
    }
    if (!added && !removed) hunks.push({ removed: [], added: [] });
  }
  return { ids, hunks: hunks.filter((hunk) => hunk.removed.length + hunk.added.length > 0) };
}

/** An option never takes over a line's id, nor a line a call's. */
function kindOf(text: string): string {
  return /^(?:\* |->|@\w+)/.exec(text)?.[0] ?? "";
}

function similarity(before: string, after: string): number {
  if (kindOf(before) !== kindOf(after)) return -1;
  const [a, b] = [before.slice(0, COMPARED_LENGTH), after.slice(0, COMPARED_LENGTH)];
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

/** Pairs removed lines with the added ones that reword them: the most alike first, or the only one of each. */
export function findRewordings(
  { removed, added }: Hunk,
  present: readonly LineRecord[],
): [LineRecord, number][] {
  if (removed.length * added.length > MAX_PAIRS) return [];
  const threshold = removed.length === 1 && added.length === 1 ? 0 : SIMILAR_ENOUGH;
  return removed
    .flatMap((record) =>
      added.map((index) => ({ record, index, score: similarity(record.text, present[index]!.text) })),
    )
    .filter(({ score }) => score >= threshold)
    .sort((a, b) => b.score - a.score)
    .map(({ record, index }) => [record, index]);
}
