import { useState } from "react";
import type { ReactNode } from "react";
import { waysPast } from "../generate/challenges.ts";
import { changeRecord, readRecord } from "../records/records.ts";
import { translated } from "../table-texts.ts";
import { Button, Pills, Rounds } from "./pieces.tsx";
import { Rewards } from "./rewards.tsx";
import { Sitting } from "./sitting.tsx";
import { conditionsOf, useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

export function Tower({ player }: ScreenProps): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const total = data.tower.length;
  const [chosen, choose] = useState<number>();
  const [isPlaying, setPlaying] = useState<boolean>();
  const [way, setWay] = useState<string>();
  const [news, setNews] = useState("");
  const number = Math.min(total, chosen ?? progress.floor + 1);
  const holds = conditionsOf(player);
  const ways = waysPast(data, number).filter(({ path }) => !path || holds(path));
  const challenge = ways.find(({ key }) => key === way) ?? ways[0]!;

  function end(points: number[] | undefined): void {
    if (points) changeRecord(player, "challenges", ({ floor }) => ({ floor: Math.max(floor, number) }));
    if (points) player.longGame.set({ "poem.floor": readRecord(player, "challenges").floor });
    setNews(say(points ? "cleared" : "fell", { number }));
    choose(points ? number + 1 : number);
    setPlaying(false);
  }
  if (isPlaying)
    return <Sitting {...{ player, challenge }} hasGoals onEnd={end} onLeave={() => setPlaying(false)} />;

  const [first] = challenge.rounds;
  return (
    <>
      <p role="status">{news || say("climbed", { number: progress.floor, total })}</p>
      <div className="tower">
        <section>
          <h3>
            {say("floor", { number })}
            {first?.name && <small>{translated(data, first.name)}</small>}
          </h3>
          {ways.length > 1 && (
            <Pills
              label={say("way")}
              value={challenge.key}
              options={ways.map(({ key, path }) => [
                key,
                path ? translated(data, path.rounds[0]?.name) || say("otherWay") : say("usualWay"),
              ])}
              onChange={setWay}
            />
          )}
          {first?.prompt && <p className="aside">{translated(data, first.prompt)}</p>}
          <p>{say("goal", { score: first?.goal ?? "" })}</p>
          <Rounds rounds={challenge.rounds} say={say} />
          <Button isMain takesFocus={isPlaying === false} onClick={() => setPlaying(true)}>
            {say(number <= progress.floor ? "again" : "begin")}
          </Button>
        </section>
        <div className="floors" role="group" aria-label={say("tower")}>
          {data.tower.map((rounds, index) => (
            <button
              key={index}
              type="button"
              aria-label={say("floor", { number: index + 1 })}
              aria-pressed={index + 1 === number}
              data-cleared={index < progress.floor || undefined}
              data-special={rounds[0]?.name ? "" : undefined}
              disabled={index > progress.floor}
              onClick={() => choose(index + 1)}
            >
              {index + 1}
            </button>
          ))}
        </div>
      </div>
      <Rewards player={player} source="tower" />
    </>
  );
}
