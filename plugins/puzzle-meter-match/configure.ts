import { syllable } from "syllable";
import { schema } from "#language";
import { GAP, splitAtGap, wordKey, wordsToDeal } from "#poetry/building";
import type { Building } from "#poetry/building";
import { readLine, readToken, syllablesOf } from "#poetry/prose";
import { counted, luckOf, rankBy } from "#poetry/puzzles";
import { FEET } from "#poetry/scoring";
import type { Word } from "#poetry/scoring";
import type { MeterMatchFile } from "./format.ts";
import { fitAt } from "./rules.ts";
import type { MeterLine, MeterMatchConfig } from "./rules.ts";
import { ADJECTIVES, LENGTHS, TEXTS } from "./texts.ts";

/** A dealt bank can fill every gap this many times over. */
const FILLINGS = 3;

function readBank(texts: (string | number)[], { lexicon, report }: Building): Word[] {
  const words = texts.map(String).flatMap((entry, index): Word | [] => {
    const [, text = entry, given] = /^(.+?)\s*\/\s*([01]+)$/.exec(entry) ?? [];
    const { isSmall } = readToken(text, lexicon.words);
    const word = lexicon.words.get(wordKey(text)) ?? { text, categories: [], flags: [], tags: {} };
    // Every small word of one syllable bends to the beat, as a preposition does.
    if (!given && isSmall && syllable(text) <= 1) return { ...word, stress: "0", pos: "preposition" };
    const stress = given ?? word.stress;
    if (stress) return { ...word, stress };
    report(
      schema(
        `No word sheet gives the stress of "${text}". Add it there, or write its beats here, as in platform/10.`,
      ),
      "bank",
      index,
    );
    return [];
  });
  return [...new Map(words.map((word) => [word.text, word])).values()];
}

function dealBank(lines: MeterLine[], supply: Word[], { base }: Building): Word[] {
  const shuffled = rankBy(
    supply.filter(({ stress }) => stress),
    ({ text }) => luckOf(text, base.seed),
  );
  const bank = new Set<Word>();
  for (const { pattern, from, to } of Array.from({ length: FILLINGS }, () => lines).flat()) {
    for (let at = from; at < to;) {
      const start = at;
      const word = shuffled.find(
        (one) =>
          !bank.has(one) &&
          start + one.stress!.length <= to &&
          !fitAt(one, pattern, start, false).includes(0),
      );
      if (word) bank.add(word);
      at += word?.stress!.length ?? to;
    }
  }
  const decoys = shuffled.filter((word) => !bank.has(word)).slice(0, 3 * base.difficulty);
  return [...bank, ...decoys];
}

export function configure(file: MeterMatchFile, building: Building): MeterMatchConfig {
  const { base, lexicon, report } = building;
  const { difficulty } = base;
  const { meter = "iamb", feet = difficulty <= 2 ? 4 : 5 } = file;
  // From difficulty 4, lines that the game makes up mix two meters.
  const mixed = difficulty >= 4 && !file.meter ? [{ text: GAP, pattern: FEET.trochee!.repeat(feet) }] : [GAP];
  const entries = file.lines ?? [GAP, ...mixed];
  const lines = entries.map((entry, index): MeterLine => {
    const { text, pattern } =
      typeof entry === "string" ? { text: entry, pattern: FEET[meter]!.repeat(feet) } : entry;
    const [before, after] = splitAtGap(building, String(text), "lines", index);
    const from = syllablesOf(readLine(before, lexicon.words));
    const to = pattern.length - syllablesOf(readLine(after, lexicon.words));
    if (to <= from)
      report(
        schema(`The given words take up all ${counted(pattern.length, "beat")} of this line.`),
        "lines",
        index,
      );
    return { before, after, pattern, from, to: Math.max(from, to) };
  });
  const bank = file.bank
    ? readBank(file.bank, building)
    : dealBank(lines, wordsToDeal(building, file.packs), building);
  const name = entries.every((entry) => typeof entry === "string")
    ? `${ADJECTIVES[meter]} ${LENGTHS[feet - 1]}`
    : TEXTS.mixed;
  return {
    ...base,
    meterName: difficulty === 5 ? "" : name,
    lines,
    bank: rankBy(bank, ({ text }) => luckOf(text, base.seed + 1)),
    nearMiss: file.near_miss ?? difficulty <= 2,
    stressMarks: file.stress_marks ?? (["all", "all", "long_words"] as const)[difficulty - 1] ?? "none",
  };
}
