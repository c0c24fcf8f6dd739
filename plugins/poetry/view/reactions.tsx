import type { CSSProperties, ReactNode } from "react";
import { useLikeness } from "#player";
import type { Player } from "#player";
import { foldName } from "#schemas";
import type { Addition, Grade } from "#schemas";
import type { Reaction } from "../puzzles/index.ts";
import { Portrait } from "./judges.tsx";
import type { Mood } from "./judges.tsx";
import { useSay } from "./use-say.ts";

const MOODS: Record<Grade, Mood> = {
  S: "delighted",
  A: "pleased",
  B: "pleased",
  C: "calm",
  D: "pained",
  F: "appalled",
};
/** The bar of a stat with no stated range is this long. */
const OPEN_SPAN = 100;

function Gain({ player, variable, amount }: Addition & { player: Player }): ReactNode {
  const say = useSay();
  const stat = player.story.program.variables.find(({ name }) => name === variable);
  if (stat?.type !== "whole" && stat?.type !== "decimal") return null;
  const before = Number(player.state.moment?.run.get(variable));
  const isOpen = stat.max - stat.min > 100_000;
  const [low, high] = isOpen ? [0, Math.max(OPEN_SPAN, before + amount)] : [stat.min, stat.max];
  const share = (value: number): string =>
    `${Math.max(0, Math.min(100, (100 * (value - low)) / (high - low || 1)))}%`;
  return (
    <span className="poem-gain">
      {amount > 0 ? "+" : "−"}
      {Math.abs(amount)} {say(variable.slice(variable.indexOf(".") + 1).replaceAll("_", " "))}
      <i style={{ "--from": share(before), "--to": share(before + amount) } as CSSProperties} />
    </span>
  );
}

interface ReactionProps extends Reaction {
  player: Player;
  additions: Addition[];
  turn: number;
}

export function ReactionCard(props: ReactionProps): ReactNode {
  const { player, character, grade, text, values, additions, turn } = props;
  const say = useSay();
  const { name, color } = useLikeness(character, []);
  const own = additions.filter(({ variable }) => foldName(variable).startsWith(`${character}.`));
  return (
    <li style={{ "--tone": color, "--turn": turn } as CSSProperties}>
      <Portrait id={character} mood={MOODS[grade]} />
      <div>
        <p className="poem-who">
          <b>{name}</b>
          <span className="poem-mark">{grade}</span>
          {own.map((addition) => (
            <Gain key={addition.variable} player={player} {...addition} />
          ))}
        </p>
        <p>{say(text, values)}</p>
      </div>
    </li>
  );
}
