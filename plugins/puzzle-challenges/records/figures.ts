import { unpackVocabulary } from "#poetry/prose";
import { mean, rankBy } from "#poetry/puzzles";
import type { Word } from "#poetry/scoring";
import { foldName } from "#schemas";
import type { Value } from "#schemas";
import type { JournalPoem, Progress, Settings } from "../format.ts";
import { addDays } from "../generate/dates.ts";
import { byFrequency, leaningsOf } from "../modifiers/history.ts";
import type { Challenges } from "../types.ts";

/** A poetic identity is that of the latest poems, so that it can change. */
const RECENT = 200;

export function pastOf({ vocabulary }: Challenges, poems: readonly JournalPoem[]): Word[][] {
  const { byText } = unpackVocabulary(vocabulary);
  return poems.map(({ words }) =>
    words.flatMap((text) => byText.get(text) ?? byText.get(foldName(text)) ?? []),
  );
}

/** The identity whose tags the player favours most. Without identities, each tag is one. */
function identityOf(data: Challenges, poems: readonly JournalPoem[]): string {
  const used = pastOf(data, poems.slice(-RECENT)).flat();
  if (used.length === 0) return "";
  const leanings = leaningsOf(used, unpackVocabulary(data.vocabulary).words);
  const identities =
    data.settings.identities ?? Object.fromEntries(data.vocabulary.tags.map((tag) => [tag, [tag]]));
  return (
    rankBy(Object.keys(identities), (name) => mean(identities[name]!.map((tag) => leanings[tag] ?? 0)))[0] ??
    ""
  );
}

export function mostUsed(poems: readonly JournalPoem[]): string[] {
  return byFrequency(poems.flatMap(({ words }) => words));
}

/** What scripts can read of the journal. */
export function journalValues(data: Challenges, poems: readonly JournalPoem[]): Record<string, Value> {
  const told = poems.filter(({ isStory }) => isStory);
  const inARow = (holds: (poem: JournalPoem) => unknown): number =>
    told.length - 1 - told.findLastIndex((poem) => !holds(poem));
  return {
    "poem.count": poems.length,
    "poem.combos": new Set(poems.flatMap(({ combos }) => combos)).size,
    "poem.identity": identityOf(data, poems),
    "poem.most_used": mostUsed(poems)[0] ?? "",
    "poem.reader": told.at(-1)?.reader ?? "",
    "poem.wins": inARow(({ grade }) => grade === "S" || grade === "A"),
    "poem.losses": inARow(({ grade }) => grade === "D" || grade === "F"),
    "poem.rushed": inARow(({ isRushed }) => isRushed),
  };
}

/** The days in a row that end on `date`, or on the day before while `date` is still to play. */
export function streakOf(dailies: Progress["dailies"], date: string): number {
  const last = date in dailies ? date : addDays(date, -1);
  let days = 0;
  while (addDays(last, -days) in dailies) days++;
  return days;
}

/** The medals that these points earn, lowest first. */
export function medalsOf({ medals = {} }: Settings, points: number): string[] {
  return rankBy(Object.keys(medals), (name) => -medals[name]!).filter((name) => points >= medals[name]!);
}

export function roundPoints(settings: Settings, score: number, combos: number, secondsLeft: number): number {
  return Math.round(
    score + combos * (settings.per_combo ?? 0) + Math.max(0, secondsLeft) * (settings.per_second ?? 0),
  );
}

/** What playing on `date` earns for the days in a row that lead up to it. */
export function streakBonus({ streaks = [] }: Settings, dailies: Progress["dailies"], date: string): number {
  const streak = streakOf({ ...dailies, [date]: 0 }, date);
  const met = streaks.filter(({ days }) => days <= streak);
  return rankBy(met, ({ days }) => days)[0]?.points ?? 0;
}

/** The days' best points, once the rounds of `date` have earned `points`. */
export function withDaily(
  settings: Settings,
  dailies: Progress["dailies"],
  date: string,
  points: number,
): Progress["dailies"] {
  return { ...dailies, [date]: Math.max(dailies[date] ?? 0, points + streakBonus(settings, dailies, date)) };
}

export function dailyValues(
  settings: Settings,
  dailies: Progress["dailies"],
  date: string,
): Record<string, Value> {
  return {
    "poem.dailies": Object.keys(dailies).length,
    "poem.streak": streakOf(dailies, date),
    "poem.medal": medalsOf(settings, Math.max(...Object.values(dailies))).length,
  };
}
