import { Profile, Shelf, memoryStorage, storeValue } from "#game";
import type { Value } from "#schemas";
import type { Journal, JournalPoem } from "../../plugins/puzzle-challenges/format.ts";

const JUDGES = ["luna", "kai", "rowan", "sable", "milo", "wren"];

function poemAt(at: number, from: readonly string[]): JournalPoem {
  const words = Array.from({ length: 12 }, (_, index) => from[(at * 31 + index * 257) % from.length]!);
  return {
    at,
    title: `Poem ${at}`,
    reader: "",
    lines: [0, 4, 8].map((start) => words.slice(start, start + 4).join(" ")),
    words,
    score: 60,
    grade: "B",
    grades: Object.fromEntries(JUDGES.map((judge) => [judge, "B"])),
    combos: [],
  };
}

/** The items of localStorage for a profile of the sample that holds so many poems, made of these words. */
export function storedJournal(
  game: string,
  count: number,
  words: readonly string[],
  kept: Record<string, Value> = {},
): Record<string, string> {
  const items: Record<string, string> = {};
  const setItem = (key: string, value: string): void => void (items[key] = value);
  const profile = new Profile(new Shelf({ ...memoryStorage(), setItem }, game));
  const journal: Journal = { format: 1, poems: Array.from({ length: count }, (_, at) => poemAt(at, words)) };
  profile.store("journal", journal);
  for (const [name, value] of Object.entries(kept)) storeValue(profile, name, value);
  profile.flush();
  return items;
}
