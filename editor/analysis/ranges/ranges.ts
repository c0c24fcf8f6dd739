import type { Interval } from "./interval.ts";

/** Lows and highs, side by side. */
type Leaf = readonly number[];

/**
 * An interval for each tracked value, which is never changed once it is made. Each op of a story has its own, so
 * they form a tree, and the branches that an op leaves alone are shared. An index's low bits pick its branch.
 */
export type Ranges = Leaf | readonly Ranges[];

const BITS = 4;
const WIDTH = 1 << BITS;

function isLeaf(ranges: Ranges): ranges is Leaf {
  return typeof ranges[0] !== "object";
}

export function rangesOf(intervals: readonly Interval[]): Ranges {
  if (intervals.length <= WIDTH) return intervals.flat();
  return Array.from({ length: WIDTH }, (_, branch) =>
    rangesOf(intervals.filter((_interval, index) => index % WIDTH === branch)),
  );
}

function readAt(ranges: Ranges, index: number): Interval {
  if (isLeaf(ranges)) return [ranges[index * 2]!, ranges[index * 2 + 1]!];
  return readAt(ranges[index % WIDTH]!, index >> BITS);
}

function writeAt(ranges: Ranges, index: number, interval: Interval): Ranges {
  if (!isLeaf(ranges))
    return ranges.with(index % WIDTH, writeAt(ranges[index % WIDTH]!, index >> BITS, interval));
  const changed = ranges.slice();
  changed[index * 2] = interval[0];
  changed[index * 2 + 1] = interval[1];
  return changed;
}

export function read(ranges: Ranges, { index }: { index: number }): Interval {
  return readAt(ranges, index);
}

/** Gives `ranges` itself when it already has that interval. */
export function write(ranges: Ranges, { index }: { index: number }, interval: Interval): Ranges {
  const [low, high] = readAt(ranges, index);
  return low === interval[0] && high === interval[1] ? ranges : writeAt(ranges, index, interval);
}

function joinLeaves(first: Leaf, second: Leaf): Leaf {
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

/** Gives `first` itself when it already includes `second`. All ranges of one story have the same shape. */
export function join(first: Ranges | undefined, second: Ranges | undefined): Ranges | undefined {
  if (!first || !second || first === second) return first ?? second;
  if (isLeaf(first)) return joinLeaves(first, second as Leaf);
  let result: Ranges[] | undefined;
  for (let branch = 0; branch < WIDTH; branch++) {
    const joined = join(first[branch], second[branch] as Ranges)!;
    if (joined !== first[branch]) (result ??= first.slice())[branch] = joined;
  }
  return result ?? first;
}

/** Takes each end that has moved since `earlier` to its bound. */
export function widen(earlier: Ranges, later: Ranges, bounds: Ranges): Ranges {
  if (later === earlier) return later;
  if (isLeaf(later)) return later.map((end, at) => (end === earlier[at] ? end : (bounds[at] as number)));
  return later.map((branch, at) => widen(earlier[at] as Ranges, branch, bounds[at] as Ranges));
}
