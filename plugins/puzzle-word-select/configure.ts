import { schema } from "#language";
import { byCharacter, listedWords, wordKey, wordsToDeal } from "#poetry/building";
import type { Building } from "#poetry/building";
import type { Word } from "#poetry/scoring";
import { foldName } from "#schemas";
import { poolFor } from "./deal.ts";
import type { WordSelectFile } from "./format.ts";
import type { WordSelectConfig } from "./rules.ts";

const BY_DIFFICULTY = [
  { size: 50, pick: 10, traps: 0 },
  { size: 70, pick: 12, traps: 3 },
  { size: 90, pick: 14, traps: 5 },
  { size: 100, pick: 16, traps: 8 },
  { size: 120, pick: 20, traps: 15 },
];

/** A word in the theme stands for its categories. */
function themeOf({ theme = [] }: WordSelectFile, { lexicon, report }: Building): Set<string> {
  const all = [...lexicon.words.values()];
  const categories = theme.map(String).flatMap((entry, index) => {
    const category = foldName(entry);
    if (all.some((word) => word.categories.includes(category))) return category;
    const word = lexicon.words.get(wordKey(entry));
    if (!word) report(schema(`No word sheet has "${entry}", as a word or as a category.`), "theme", index);
    return word?.categories ?? [];
  });
  return new Set(categories);
}

export function configure(file: WordSelectFile, building: Building): WordSelectConfig {
  const { base, report } = building;
  const usual = BY_DIFFICULTY[base.difficulty - 1]!;
  const fixed = listedWords(building, file.pool, "pool");
  const onlyFor = byCharacter(building, "only_for", file.only_for, (texts, id) =>
    listedWords(building, texts, "only_for", id),
  );
  const reserved = new Set(Object.values(onlyFor).flat());
  const deal = (): Word[] => {
    const supply = wordsToDeal(building, file.packs).filter((word) => !reserved.has(word));
    const { size = usual.size, traps = usual.traps } = file;
    return poolFor(file, { fixed, supply, theme: themeOf(file, building), size, traps }, base);
  };
  const pool = file.pool && !file.theme && !file.size ? fixed : deal();
  const slots = file.lines?.reduce((sum, count) => sum + count, 0);
  const pick = file.pick ?? slots ?? Math.min(usual.pick, Math.ceil(pool.length / 2) || 1);
  const arrange = file.arrange ?? (file.lines ? "lines" : "auto");
  if (arrange === "lines" && slots !== pick)
    report(
      schema(`"lines" must add up to the ${pick} words that are picked.`),
      file.lines ? "lines" : "arrange",
    );
  return {
    ...base,
    pick,
    pool,
    onlyFor,
    arrange,
    lines: file.lines ?? [],
    syllables: file.syllables,
    scale: file.scale ?? "pool",
  };
}
