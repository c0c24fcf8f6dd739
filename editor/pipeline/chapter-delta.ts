import type { Chapter } from "#compiler";
import { sameItems } from "#schemas";

/** By how much the numbers of a list have changed from each of these indexes on. */
type Shifts = Map<number, number>;

/** A chapter that is new or has other nodes comes whole. In any other, an edit only moves what follows it. */
export type ChapterDelta = Chapter | { file: string; moved?: Record<"lines" | "starts" | "ends", Shifts> };

function shiftsOf(before: readonly number[], after: readonly number[]): Shifts {
  const shifts: Shifts = new Map();
  let shift = 0;
  after.forEach((number, index) => {
    if (number === before[index]! + shift) return;
    shift = number - before[index]!;
    shifts.set(index, shift);
  });
  return shifts;
}

function shifted(numbers: number[], shifts: Shifts): number[] {
  if (shifts.size === 0) return numbers;
  let shift = 0;
  return numbers.map((number, index) => {
    shift = shifts.get(index) ?? shift;
    return number + shift;
  });
}

export function diffChapter(before: Chapter | undefined, after: Chapter): ChapterDelta {
  const { file, nodes, lines, starts, ends } = after;
  if (before === after) return { file };
  if (!before || !sameItems(nodes, before.nodes)) return after;
  return {
    file,
    moved: {
      lines: shiftsOf(before.lines, lines),
      starts: shiftsOf(before.starts, starts),
      ends: shiftsOf(before.ends, ends),
    },
  };
}

export function patchChapter(before: Chapter | undefined, delta: ChapterDelta): Chapter {
  if ("nodes" in delta) return delta;
  const { moved } = delta;
  if (!moved) return before!;
  const { file, nodes, lines, starts, ends } = before!;
  return {
    file,
    nodes,
    lines: shifted(lines, moved.lines),
    starts: shifted(starts, moved.starts),
    ends: shifted(ends, moved.ends),
  };
}
