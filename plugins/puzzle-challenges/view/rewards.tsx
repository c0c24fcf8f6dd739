import type { ReactNode } from "react";
import { walkExpr } from "#schemas";
import { translated } from "../table-texts.ts";
import type { Modifier } from "../types.ts";
import { conditionsOf, useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

type Source = "tower" | "daily" | "licence";

const SOURCES: Record<string, Source> = {
  "poem.floor": "tower",
  "poem.dailies": "daily",
  "poem.streak": "daily",
  "poem.medal": "daily",
  "poem.licence": "licence",
};

/** A reward is listed where it is earned, which its condition tells. */
function isEarnedAt(source: Source, { kind, when, about }: Modifier): boolean {
  const sources: Source[] = [];
  if (when)
    walkExpr(when, (part) => {
      if (part.kind === "variable" && Object.hasOwn(SOURCES, part.name)) sources.push(SOURCES[part.name]!);
    });
  if (kind === "style") return sources.includes(source);
  return kind === "story" && about !== "" && (sources.length > 0 ? sources : ["licence"]).includes(source);
}

export function Rewards({ player, source }: ScreenProps & { source: Source }): ReactNode {
  const { data, say } = useChallenges(player);
  const holds = conditionsOf(player);
  const rewards = data.modifiers.filter((modifier) => isEarnedAt(source, modifier));
  if (rewards.length === 0) return null;
  return (
    <section>
      <h3>{say("rewards")}</h3>
      <ul className="rewards">
        {rewards.map((reward, index) => (
          <li key={index} className={holds(reward) ? undefined : "aside"}>
            <span role="img" className="pips" aria-label={say(holds(reward) ? "earned" : "locked")}>
              {holds(reward) ? "◆" : "◇"}
            </span>
            {reward.kind === "style" && `${translated(data, reward.name)}: `}
            {translated(data, reward.about)}
          </li>
        ))}
      </ul>
    </section>
  );
}
