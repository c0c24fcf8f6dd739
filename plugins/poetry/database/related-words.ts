import { dictionary } from "cmu-pronouncing-dictionary";
import { readLinks } from "./wordnet.ts";
import type { Sense } from "./wordnet.ts";

/** A kind of it, a similar adjective, a word made from it, and what an adjective or adverb pertains to. */
const CLOSE_LINKS = new Set(["~", "&", "+", "\\"]);
/** A larger group, such as all the kinds of person, says nothing about its members. */
const LARGEST_GROUP = 60;

/** Groups of words that are close in meaning, each with spaces between its words. Each word counts in its commonest meaning only. */
export function relatedWords(senses: ReadonlyMap<string, Sense[]>): string[] {
  const members = new Map<string, string[]>();
  for (const [word, [first]] of senses) {
    if (!/^[a-z]{3,}$/.test(word) || !Object.hasOwn(dictionary, word)) continue;
    members.set(first!.synset, [...(members.get(first!.synset) ?? []), word]);
  }
  const groups: Set<string>[] = [];
  for (const [synset, links] of readLinks()) {
    const close = links.filter(({ symbol }) => CLOSE_LINKS.has(symbol)).map(({ target }) => target);
    const group = new Set([synset, ...close].flatMap((id) => members.get(id) ?? []));
    if (group.size > 1 && group.size <= LARGEST_GROUP) groups.push(group);
  }
  // A group that lies wholly inside another adds nothing.
  const kept = new Map<string, Set<string>[]>();
  const lines: string[] = [];
  for (const group of groups.sort((a, b) => b.size - a.size)) {
    const words = [...group].sort();
    if (kept.get(words[0]!)?.some((larger) => words.every((word) => larger.has(word)))) continue;
    for (const word of words) kept.set(word, [...(kept.get(word) ?? []), group]);
    lines.push(words.join(" "));
  }
  return lines.sort();
}
