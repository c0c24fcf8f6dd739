export function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** How many items match at the start, and then how many of the rest at the end. An edit seldom touches more than a few. */
export function sharedEnds<A, B>(
  a: ArrayLike<A>,
  b: ArrayLike<B>,
  matches: (first: A, second: B) => boolean,
): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && matches(a[head]!, b[head]!)) head++;
  let tail = 0;
  while (head + tail < most && matches(a[a.length - 1 - tail]!, b[b.length - 1 - tail]!)) tail++;
  return [head, tail];
}
