import { foldName } from "#schemas";
import type { Combo, ComboKind, Word } from "./types.ts";

export const FEET: Readonly<Record<string, string>> = {
  iamb: "01",
  trochee: "10",
  anapest: "001",
  dactyl: "100",
};

/** The indexes of the words that make a pattern, or undefined if the poem lacks it. */
type Match = number[] | undefined;

function indexesFrom(start: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => start + offset);
}

/** A word that is used twice counts once: it does not rhyme or alliterate with itself. */
function sharing(words: readonly Word[], count: number, keyOf: (word: Word) => string | undefined): Match {
  const groups = new Map<string, number[]>();
  const seen = new Set<string>();
  for (const [index, word] of words.entries()) {
    const key = keyOf(word);
    if (!key || seen.has(word.text)) continue;
    seen.add(word.text);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    if (group.push(index) >= count) return group;
  }
  return undefined;
}

export function findAlliteration(words: readonly Word[], count: number): Match {
  return sharing(words, count, ({ text }) => /\p{L}/u.exec(text.normalize("NFD"))?.[0].toLowerCase());
}

export function findRhyme(words: readonly Word[], count: number): Match {
  return sharing(words, count, ({ rhyme }) => rhyme);
}

function findWords(words: readonly Word[], { of, atLeast = of.length }: Combo): Match {
  const texts = words.map(({ text }) => foldName(text));
  const found = of.map((text) => texts.indexOf(text)).filter((index) => index >= 0);
  return found.length >= atLeast ? found : undefined;
}

/** Each category needs a word of its own, so this is a bipartite matching, by augmenting paths. */
function findCategories(words: readonly Word[], { of, atLeast = of.length }: Combo): Match {
  const taken = new Map<number, string>();
  const assign = (category: string, tried: Set<number>): boolean =>
    words.some(({ categories }, index) => {
      if (tried.has(index) || !categories.includes(category)) return false;
      tried.add(index);
      const holder = taken.get(index);
      if (holder !== undefined && !assign(holder, tried)) return false;
      taken.set(index, category);
      return true;
    });
  for (const category of of) assign(category, new Set());
  return taken.size >= atLeast ? [...taken.keys()] : undefined;
}

/** A small word such as "and" or "us" takes whichever stress the line gives it. */
export function takesAnyStress({ stress, pos }: Word): boolean {
  const isSmall = pos === "preposition" || pos === "conjunction" || pos === "pronoun" || pos === "determiner";
  return isSmall && stress?.length === 1;
}

function fitsMeter(word: Word, line: string, at: number): boolean {
  if (!word.stress) return false;
  return takesAnyStress(word) || line.startsWith(word.stress, at);
}

function findMeter(words: readonly Word[], { of, atLeast = 5 }: Combo): Match {
  const line = (FEET[of[0] ?? "iamb"] ?? "").repeat(atLeast);
  for (const start of words.keys()) {
    let at = 0;
    for (let end = start; end < words.length && fitsMeter(words[end]!, line, at); end++) {
      at += words[end]!.stress!.length;
      if (at === line.length) return indexesFrom(start, end - start + 1);
    }
  }
  return undefined;
}

/** The mean difference between two words' tags, from 0 to 1. */
export function tagDistance(a: Word, b: Word): number {
  const tags = Object.keys(a.tags);
  const total = tags.reduce((sum, tag) => sum + Math.abs(a.tags[tag]! - (b.tags[tag] ?? 0)), 0);
  return total / (tags.length || 1);
}

function findLeap(words: readonly Word[], { atLeast = 0.45 }: Combo): Match {
  const start = words.findIndex((word, index) => {
    const next = words[index + 1];
    if (!next || word.categories.some((category) => next.categories.includes(category))) return false;
    return tagDistance(word, next) >= atLeast;
  });
  return start < 0 ? undefined : [start, start + 1];
}

function findArc(words: readonly Word[], { of: [tag = ""], atLeast = 5 }: Combo): Match {
  let length = 1;
  let direction = 0;
  for (let index = 1; index < words.length; index++) {
    const step = Math.sign((words[index]!.tags[tag] ?? 0) - (words[index - 1]!.tags[tag] ?? 0));
    length = step === direction ? length + 1 : 2;
    direction = step;
    if (step !== 0 && length >= atLeast) return indexesFrom(index - length + 1, length);
  }
  return undefined;
}

const FINDERS: Record<ComboKind, (words: readonly Word[], combo: Combo) => Match> = {
  words: findWords,
  categories: findCategories,
  rhyme: (words, { atLeast = 3 }) => findRhyme(words, atLeast),
  meter: findMeter,
  leap: findLeap,
  arc: findArc,
};

export interface FoundCombo {
  combo: Combo;
  /** Indexes in the poem. */
  words: number[];
}

/** The combos that a poem earns, each name once. The order of the words counts. */
export function findCombos(words: readonly Word[], combos: readonly Combo[]): FoundCombo[] {
  const found = new Map<string, FoundCombo>();
  for (const combo of combos) {
    if (found.has(combo.name)) continue;
    const match = FINDERS[combo.kind](words, combo);
    if (match) found.set(combo.name, { combo, words: match });
  }
  return [...found.values()];
}
