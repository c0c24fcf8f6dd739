import { schema } from "#language";
import { listedWords, splitAtGap, wordsToDeal } from "#poetry/building";
import type { Building } from "#poetry/building";
import { counted, luckOf, rankBy } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";
import type { RhymeChainFile } from "./format.ts";
import type { RhymeChainConfig, RhymeLine } from "./rules.ts";

const SCHEMES = ["AABB", "AABB", "ABAB", "ABAB CDCD EFEF GG", "ABCA BCDD"];

function byRhyme(words: readonly Word[]): Map<string | undefined, Word[]> {
  const groups = new Map<string | undefined, Word[]>();
  for (const word of words) {
    if (!groups.has(word.rhyme)) groups.set(word.rhyme, []);
    groups.get(word.rhyme)!.push(word);
  }
  return groups;
}

/** Deals two whole chains, so that there is a choice: a rhyme for each letter, entered by a word of kindred meaning. */
function dealBank(lines: RhymeLine[], supply: Word[], { base }: Building): Word[] {
  const shuffled = rankBy(
    supply.filter(({ rhyme }) => rhyme),
    ({ text }) => luckOf(text, base.seed),
  );
  const unused = byRhyme(shuffled);
  const bank: Word[] = [];

  /** Takes a rhyme that has enough words for a letter. The first of them leads into it. */
  function takeRhyme(letter: string): Word[] {
    const needed = lines.filter((line) => line.letter === letter).length;
    const isFree = ({ rhyme }: Word): boolean => (unused.get(rhyme)?.length ?? 0) >= needed;
    const isKindred = ({ categories }: Word): boolean =>
      categories.some((name) => bank.at(-1)?.categories.includes(name));
    const first = shuffled.find((word) => isFree(word) && isKindred(word)) ?? shuffled.find(isFree);
    if (!first) return [];
    const others = unused.get(first.rhyme)!.filter((word) => word !== first);
    unused.delete(first.rhyme);
    return [first, ...others];
  }

  for (let chain = 0; chain < 2; chain++) {
    const rhymes = new Map<string, Word[]>();
    for (const { letter } of lines) {
      if (!rhymes.has(letter)) rhymes.set(letter, takeRhyme(letter));
      bank.push(...rhymes.get(letter)!.splice(0, 1));
    }
  }
  return [...bank, ...shuffled.filter(({ rhyme }) => unused.has(rhyme)).slice(0, 2 * base.difficulty)];
}

export function configure(file: RhymeChainFile, building: Building): RhymeChainConfig {
  const { base, report } = building;
  const scheme = (file.scheme ?? SCHEMES[base.difficulty - 1]!).toUpperCase();
  const places = [...scheme.matchAll(/( *)([A-Z])/g)];
  if (file.lines && file.lines.length !== places.length)
    report(
      schema(
        `The scheme ${scheme} is for ${counted(places.length, "line")}, and there are ${file.lines.length}.`,
      ),
      file.scheme ? "scheme" : "lines",
    );
  const listed: Word[] = [];
  const lines = places.map(([, space, letter], index): RhymeLine => {
    const line = file.lines?.[index];
    const [before, after] = line ? splitAtGap(building, String(line.text), "lines", index, "text") : ["", ""];
    const [fits, best] = (["fits", "best"] as const).map((key) => {
      const words = listedWords(building, line?.[key], "lines", index, key);
      listed.push(...words);
      return words.map(({ text }) => text);
    });
    return { before, after, letter: letter!, startsVerse: space !== "", fits: fits!, best: best! };
  });
  const offered = file.lines ? listed : dealBank(lines, wordsToDeal(building, file.packs), building);
  const bank = new Set([...offered, ...listedWords(building, file.decoys, "decoys")]);
  return {
    ...base,
    lines,
    bank: rankBy([...bank], ({ text }) => luckOf(text, base.seed + 1)),
    slant: file.slant ?? base.difficulty <= 2,
    showScheme: file.show_scheme ?? base.difficulty < 5,
  };
}
