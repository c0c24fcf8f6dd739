import { useState } from "react";
import type { ReactNode } from "react";
import { today } from "../generate/dates.ts";
import { dailyOf } from "../generate/challenges.ts";
import { dailyValues, medalsOf, streakBonus, streakOf, withDaily } from "../records/figures.ts";
import { changeRecord, readRecord, without } from "../records/records.ts";
import { translated } from "../table-texts.ts";
import { Button, Figures, Rounds } from "./pieces.tsx";
import { Rewards } from "./rewards.tsx";
import { Sitting } from "./sitting.tsx";
import { useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

export function Daily({ player }: ScreenProps): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const { settings } = data;
  const [date] = useState(today);
  const [isPlaying, setPlaying] = useState<boolean>();
  const [latest, setLatest] = useState<number[]>();
  const challenge = dailyOf(data, date);

  function end(points: number[] = []): void {
    const sum = points.reduce((total, one) => total + one, 0);
    const isDaily = (key: string): boolean => key.startsWith("daily ");
    changeRecord(player, "challenges", ({ dailies, drafts, sittings }) => ({
      dailies: withDaily(settings, dailies, date, sum),
      drafts: without(drafts, isDaily),
      sittings: without(sittings, isDaily),
    }));
    player.longGame.set(dailyValues(settings, readRecord(player, "challenges").dailies, date));
    setLatest(points);
    setPlaying(false);
  }
  if (isPlaying)
    return (
      <Sitting {...{ player, challenge }} hasGoals={false} onEnd={end} onLeave={() => setPlaying(false)} />
    );

  const best = progress.dailies[date];
  const bonus = streakBonus(settings, progress.dailies, date);
  const isBegun = challenge.key in progress.sittings || `${challenge.key} 0` in progress.drafts;
  const start = best === undefined ? "begin" : "again";
  const medals = Object.entries(settings.medals ?? {}).map(
    ([name, points]) => `${translated(data, name)} ${points}`,
  );
  return (
    <>
      <h3>
        {new Date(`${date}T12:00`).toLocaleDateString(player.state.program.language, { dateStyle: "full" })}
      </h3>
      <Rounds rounds={challenge.rounds} say={say} />
      <Button isMain takesFocus={isPlaying === false} onClick={() => setPlaying(true)}>
        {say(isBegun ? "resume" : start)}
      </Button>
      {latest && (
        <p role="status">
          {say("points", { points: latest.join(" + ") })}
          {bonus > 0 && ` ${say("streakBonus", { points: bonus })}`}
        </p>
      )}
      <Figures
        entries={[
          [say("best"), best ?? "–"],
          [say("medal"), translated(data, medalsOf(settings, best ?? -1).at(-1)) || say("noMedal")],
          [say("streak"), streakOf(progress.dailies, date)],
        ]}
      />
      <p className="aside">{medals.join(" · ")}</p>
      <Rewards player={player} source="daily" />
    </>
  );
}
