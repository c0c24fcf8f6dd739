import { schema } from "#language";
import { listedWords, splitAtGap, wordsToDeal } from "#poetry/building";
import type { Building } from "#poetry/building";
import { counted, luckOf, rankBy } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";
import type { RhymeChainFile } from "./format.ts";
import type { RhymeChainConfig, RhymeLine } from "./rules.ts";

const SCHEMES = ["AABB", "AABB", "ABAB", "ABAB CDCD EFEF GG", "ABCA BCDD"];

/** Deals two whole chains, so that there is a choice: a rhyme for each letter, entered by a word of kindred meaning. */
function dealBank(lines: RhymeLine[], supply: Word[], { base }: Building): Word[] {
  const shuffled = rankBy(
    supply.filter(({ rhyme }) => rhyme),
    ({ text }) => luckOf(text, base.seed),
  );
  const groups = new Map<string | undefined, Word[]>();
  for (const word of shuffled) groups.set(word.rhyme, [...(groups.get(word.rhyme) ?? []), word]);
  const bank: Word[] = [];
  for (let chain = 0; chain < 2; chain++) {
    const sounds = new Map<string, Word[]>();
    for (const { letter } of lines) {
      const needed = lines.filter((line) => line.letter === letter).length;
      const free = shuffled.filter(({ rhyme }) => (groups.get(rhyme)?.length ?? 0) >= needed);
      const kindred = free.find(({ categories }) =>
        categories.some((name) => bank.at(-1)?.categories.includes(name)),
      );
      const word = sounds.has(letter) ? sounds.get(letter)!.shift() : (kindred ?? free[0]);
      if (!word) continue;
      bank.push(word);
      if (!sounds.has(letter))
        sounds.set(
          letter,
          groups.get(word.rhyme)!.filter((other) => other !== word),
        );
      groups.delete(word.rhyme);
    }
  }
  return [...bank, ...shuffled.filter(({ rhyme }) => groups.has(rhyme)).slice(0, 2 * base.difficulty)];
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
