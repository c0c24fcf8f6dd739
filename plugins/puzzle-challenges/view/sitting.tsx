import { useState } from "react";
import type { ReactNode } from "react";
import { useLikeness } from "#player";
import { remember } from "#poetry/puzzles";
import { gradeFloor } from "#poetry/scoring";
import { dealAt, scoreToPass } from "../generate/deal.ts";
import type { Challenge } from "../generate/challenges.ts";
import { timeAllowed } from "../generate/pace.ts";
import type { Config } from "../modifiers/scope.ts";
import { pastOf, roundPoints } from "../records/figures.ts";
import { changeRecord, without } from "../records/records.ts";
import { SideDesk } from "./side-desk.tsx";
import type { Finish } from "./twisted-desk.tsx";
import { useChallenges } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

interface SittingProps extends ScreenProps {
  challenge: Challenge;
  /** Missing a round's goal ends it. */
  hasGoals: boolean;
  /** With the points of each round, or none if a goal was missed. */
  onEnd: (points: number[] | undefined) => void;
  onLeave: () => void;
}

interface RoundProps extends Omit<SittingProps, "onEnd"> {
  index: number;
  onEnd: (points: number | undefined) => void;
}

function OneRound({ player, challenge, index, hasGoals, onEnd, onLeave }: RoundProps): ReactNode {
  const { data, say, poems } = useChallenges(player);
  // A daily challenge is the same for everyone, so it knows nothing of the player's past.
  const [dealt] = useState(() => dealAt(data, challenge, index, hasGoals ? pastOf(data, poems) : []));
  const { puzzle, character } = dealt;
  const { name } = useLikeness(character ?? "", []);
  const [neededIn] = useState(() => remember((config: Config) => scoreToPass(dealt, config)));

  function finish({ poem, seconds }: Finish, config: Config): void {
    const maySkip = config.twists?.maySkip;
    const isPassed = poem ? poem.score >= neededIn(config) : maySkip;
    if (hasGoals && !isPassed) return onEnd(undefined);
    if (!poem) return onEnd(maySkip ? gradeFloor("C", config.rules) : 0);
    // The time bonus counts from the round's own limit, also where an assist has taken the clock away.
    const allowed = timeAllowed(puzzle) ?? 0;
    return onEnd(roundPoints(data.settings, poem.score, poem.combos.length, allowed - seconds));
  }
  const notes = (config: Config): ReactNode => (
    <>
      {challenge.rounds.length > 1 && <span>{say("round", { number: index + 1 })}</span>}
      <span>{character ? say("forReader", { name }) : say("forAll")}</span>
      {hasGoals && <span>{say("goal", { score: neededIn(config) })}</span>}
    </>
  );
  return (
    <SideDesk
      {...{ player, puzzle, character, notes, onLeave }}
      name={`${challenge.key} ${index}`}
      onFinish={finish}
    />
  );
}

/** Plays a challenge's rounds in turn. One that was left goes on where it was. */
export function Sitting({ onEnd, ...props }: SittingProps): ReactNode {
  const { player, challenge } = props;
  const { progress } = useChallenges(player);
  const [done, setDone] = useState(
    (progress.sittings[challenge.key] ?? []).slice(0, challenge.rounds.length - 1),
  );

  function endRound(points: number | undefined): void {
    const all = points === undefined ? undefined : [...done, points];
    const goesOn = all !== undefined && all.length < challenge.rounds.length;
    changeRecord(player, "challenges", ({ sittings }) => ({
      sittings: goesOn
        ? { ...sittings, [challenge.key]: all }
        : without(sittings, (key) => key === challenge.key),
    }));
    if (goesOn) setDone(all);
    else onEnd(all);
  }
  return <OneRound key={done.length} {...props} index={done.length} onEnd={endRound} />;
}
