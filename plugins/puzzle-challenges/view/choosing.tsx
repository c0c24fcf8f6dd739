import type { ReactNode } from "react";
import { changeRecord } from "../records/records.ts";
import { translated } from "../table-texts.ts";
import type { Modifier } from "../types.ts";
import { Pills } from "./pieces.tsx";
import { holds, licencePoints, modifiersNow, useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

function Choices({ player, kind }: ScreenProps & Pick<Modifier, "kind">): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const own = data.modifiers.filter((modifier) => modifier.kind === kind);
  function choose(name: string, level: number): void {
    changeRecord(player, "challenges", ({ levels }) => ({ levels: { ...levels, [name]: level } }));
    player.longGame.set({ "poem.licence": licencePoints(player, data) });
  }
  const rows = [...new Set(own.map(({ name }) => name))].map((name) => {
    const levels = own.filter((modifier) => modifier.name === name && holds(player, modifier));
    const chosen = levels.find(({ level }) => level === progress.levels[name]);
    const options = levels.map(({ level, points }): [number, string] => [
      level,
      points > 0 ? `+${points}` : say("on"),
    ]);
    return (
      <li key={name}>
        <p>
          <b>{translated(data, name)}</b>
          <span className="aside">
            {levels[0] ? translated(data, (chosen ?? levels[0]).about) : say("locked")}
          </span>
        </p>
        {levels.length > 0 && (
          <Pills
            label={translated(data, name)}
            value={chosen?.level ?? 0}
            options={[[0, say("off")], ...options]}
            onChange={(level) => choose(name, level)}
          />
        )}
      </li>
    );
  });
  return <ul className="rows">{rows}</ul>;
}

export function Licence({ player }: ScreenProps): ReactNode {
  const { data, say } = useChallenges(player);
  const active = modifiersNow(player, data);
  const rewards = data.modifiers.filter(({ kind, about }) => kind === "story" && about);
  return (
    <>
      <p role="status">{say("licenceAbout", { points: licencePoints(player, data) })}</p>
      <Choices player={player} kind="licence" />
      <ul>
        {rewards.map((reward) => (
          <li key={reward.about} className={active.includes(reward) ? undefined : "aside"}>
            {active.includes(reward) ? "◆" : "◇"} {translated(data, reward.about)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Assist({ player }: ScreenProps): ReactNode {
  const { say } = useChallenges(player);
  return (
    <>
      <p>{say("assistAbout")}</p>
      <Choices player={player} kind="assist" />
    </>
  );
}
