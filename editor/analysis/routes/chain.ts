/** The endings to reach first, by title, as in "Alone, then Together 3 times". */
export function describeChain(titles: readonly string[]): string {
  const groups: { title: string; times: number }[] = [];
  for (const title of titles) {
    if (groups.at(-1)?.title === title) groups.at(-1)!.times++;
    else groups.push({ title, times: 1 });
  }
  return groups.map(({ title, times }) => (times > 1 ? `${title} ${times} times` : title)).join(", then ");
}
