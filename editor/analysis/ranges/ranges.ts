import type { Interval } from "./interval.ts";

/**
 * An interval for each tracked value, which is never changed once it is made. Each op of a story has its own, so
 * they are in pages, and those that an op leaves alone are shared. A page has lows and highs side by side.
 */
export type Ranges = readonly (readonly number[])[];

const PAGE_BITS = 4;
const PAGE_SIZE = 1 << PAGE_BITS;

export function rangesOf(intervals: readonly Interval[]): Ranges {
  return Array.from({ length: Math.ceil(intervals.length / PAGE_SIZE) }, (_, page) =>
    intervals.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).flat(),
  );
}

export function read(ranges: Ranges, { index }: { index: number }): Interval {
  const page = ranges[index >> PAGE_BITS]!;
  const at = (index % PAGE_SIZE) * 2;
  return [page[at]!, page[at + 1]!];
}

/** Gives `ranges` itself when it already has that interval. */
export function write(ranges: Ranges, { index }: { index: number }, [low, high]: Interval): Ranges {
  const page = ranges[index >> PAGE_BITS]!;
  const at = (index % PAGE_SIZE) * 2;
  if (page[at] === low && page[at + 1] === high) return ranges;
  const changed = page.slice();
  changed[at] = low;
  changed[at + 1] = high;
  return ranges.with(index >> PAGE_BITS, changed);
}

function joinPages(first: readonly number[], second: readonly number[]): readonly number[] {
  let result: number[] | undefined;
  let isSecond = true;
  for (let at = 0; at < first.length; at++) {
    if (first[at] === second[at]) continue;
    const isWider = at % 2 === 0 ? second[at]! < first[at]! : second[at]! > first[at]!;
    if (isWider) (result ??= first.slice())[at] = second[at]!;
    else isSecond = false;
  }
  return result && isSecond ? second : (result ?? first);
}

/** Gives `first` itself when it already includes `second`. */
export function join(first: Ranges | undefined, second: Ranges | undefined): Ranges | undefined {
  if (!first || !second || first === second) return first ?? second;
  let result: (readonly number[])[] | undefined;
  for (let page = 0; page < first.length; page++) {
    const joined = first[page] === second[page] ? first[page]! : joinPages(first[page]!, second[page]!);
    if (joined !== first[page]) (result ??= first.slice())[page] = joined;
  }
  return result ?? first;
}

/** Takes each end that has moved since `earlier` to its bound. */
export function widen(earlier: Ranges, later: Ranges, bounds: Ranges): Ranges {
  return later.map((numbers, page) =>
    numbers === earlier[page]
      ? numbers
      : numbers.map((value, at) => (value === earlier[page]![at] ? value : bounds[page]![at]!)),
  );
}
