import type { Player } from "#player";
import { FEATURE, type Achievement } from "./achievement.ts";
import type { Standing } from "./format.ts";

type LongGame = Player["longGame"];

export function achievementsOf(longGame: LongGame): Achievement[] {
  return longGame.feature<Achievement[]>(FEATURE) ?? [];
}

/** Each has a key of its own, so that what two tabs earn adds up. */
export function standingOf(longGame: LongGame, { id }: Achievement): Standing {
  return (longGame.read(`${FEATURE}/${id}`) as Standing | undefined) ?? { format: 1, best: 0, earned: false };
}

/** Records progress, grants the rewards that are due, and returns what was earned just now. */
export function earn(longGame: LongGame): Achievement[] {
  const run = longGame.run();
  const earned: Achievement[] = [];
  for (const achievement of achievementsOf(longGame)) {
    const before = standingOf(longGame, achievement);
    if (before.earned || before.format !== 1) continue;
    const { id, when, progress } = achievement;
    const best = Math.max(before.best, Number((progress && run.evaluate(progress.value)) ?? 0));
    const now: Standing = { format: 1, best, earned: run.evaluate(when) === true };
    if (now.earned || best > before.best) longGame.store(`${FEATURE}/${id}`, now);
    if (now.earned) earned.push(achievement);
  }
  for (const { reward } of earned) longGame.grant(reward);
  return earned;
}
