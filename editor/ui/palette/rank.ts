/** Letter case, accents and underscores do not count. */
export function simplify(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("_", " ");
}

/** Lower is better. */
function grade(text: string, query: string, words: string[]): number | undefined {
  if (!words.every((word) => text.includes(word))) return undefined;
  if (text === query) return 0;
  if (text.startsWith(query)) return 1;
  return words.every((word) => text.startsWith(word) || text.includes(` ${word}`)) ? 2 : 3;
}

export interface Searchable {
  /** Simplified texts, any of which may match. */
  keys: string[];
}

/** The items that hold every word of the query, best first and otherwise in their own order. */
export function rank<Item extends Searchable>(
  items: readonly Item[],
  typed: string,
): { item: Item; grade: number }[] {
  const query = simplify(typed).trim();
  const words = query.split(/\s+/);
  const found = [];
  for (const item of items) {
    const best = Math.min(...item.keys.map((key) => grade(key, query, words) ?? Infinity));
    if (best !== Infinity) found.push({ item, grade: best });
  }
  return found.sort((a, b) => a.grade - b.grade);
}
