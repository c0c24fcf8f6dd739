import type { ReactNode } from "react";
import { changeRecord } from "../records/records.ts";
import { translated } from "../table-texts.ts";
import type { Modifier } from "../types.ts";
import { Pills } from "./pieces.tsx";
import { Rewards } from "./rewards.tsx";
import { conditionsOf, licencePoints, modifiersNow, useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

function Choices({ player, kind }: ScreenProps & Pick<Modifier, "kind">): ReactNode {
  const { data, say, progress } = useChallenges(player);
  const holds = conditionsOf(player);
  const own = data.modifiers.filter((modifier) => modifier.kind === kind);
  function choose(name: string, level: number): void {
    changeRecord(player, "challenges", ({ levels }) => ({ levels: { ...levels, [name]: level } }));
    player.longGame.set({ "poem.licence": licencePoints(modifiersNow(player, data)) });
  }
  function labelOf({ level, points, about }: Modifier, choices: number): string {
    if (kind === "style" && about) return translated(data, about);
    if (points > 0) return `+${points}`;
    return choices > 1 ? String(level) : say("on");
  }
  const rows = [...new Set(own.map(({ name }) => name))].map((name) => {
    const levels = own.filter((modifier) => modifier.name === name && holds(modifier));
    const chosen = levels.find(({ level }) => level === progress.levels[name]);
    const options = levels.map((one): [number, string] => [one.level, labelOf(one, levels.length)]);
    const about = kind === "style" ? "" : translated(data, (chosen ?? levels[0])?.about);
    return (
      <li key={name}>
        <p>
          <b>{translated(data, name)}</b>
          <span className="aside">{levels[0] ? about : say("locked")}</span>
        </p>
        {levels.length > 0 && (
          <Pills
            label={translated(data, name)}
            value={chosen?.level ?? 0}
            options={[[0, say(kind === "style" ? "plain" : "off")], ...options]}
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
  return (
    <>
      <p role="status">{say("licenceAbout", { points: licencePoints(modifiersNow(player, data)) })}</p>
      <Choices player={player} kind="licence" />
      <Rewards player={player} source="licence" />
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

export function Styles({ player }: ScreenProps): ReactNode {
  const { say } = useChallenges(player);
  return (
    <>
      <Choices player={player} kind="style" />
      <ul className="plates leaves poem-colours">
        <li className="leaf verse">{say("styleSample")}</li>
      </ul>
    </>
  );
}
