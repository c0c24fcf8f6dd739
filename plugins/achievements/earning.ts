import type { Player } from "#player";
import { FEATURE, paidMark, type Achievement } from "./achievement.ts";
import type { Standing } from "./format.ts";

type LongGame = Player["longGame"];

export function achievementsOf(longGame: LongGame): Achievement[] {
  return longGame.feature<Achievement[]>(FEATURE) ?? [];
}

/** Each has a key of its own, so that what two tabs earn adds up. */
export function standingOf(longGame: LongGame, { id }: Achievement): Standing {
  return (longGame.read(`${FEATURE}/${id}`) as Standing | undefined) ?? { format: 1, best: 0, earned: false };
}

/** Records progress, and returns what was earned just now. The story pays rewards, and this those due outside it. */
export function earn(longGame: LongGame): Achievement[] {
  const run = longGame.run();
  const earned: Achievement[] = [];
  for (const achievement of achievementsOf(longGame)) {
    const { id, when, progress } = achievement;
    const before = standingOf(longGame, achievement);
    if (before.format !== 1 || before.marked) continue;
    const best = Math.max(before.best, Number((progress && run.evaluate(progress.value)) ?? 0));
    if (!before.earned && run.get(paidMark(achievement)) !== true && run.evaluate(when) !== true) {
      if (best > before.best) longGame.store(`${FEATURE}/${id}`, { ...before, best });
      continue;
    }
    longGame.store(`${FEATURE}/${id}`, { format: 1, best, earned: true, marked: true } satisfies Standing);
    // One that was earned with no mark has been paid.
    if (before.earned) longGame.set({ [paidMark(achievement)]: true });
    else earned.push(achievement);
  }
  for (const achievement of earned) {
    const mark = paidMark(achievement);
    if (longGame.get(mark) !== false) continue;
    longGame.grant([...achievement.reward, { variable: mark, value: { kind: "value", value: true } }]);
  }
  return earned;
}
