import { createElement, useMemo, useState } from "react";
import type { ReactNode } from "react";
import { usePlayerState } from "#player";
import type { PuzzleViewProps } from "#player";
import { DESKS } from "#poetry/view";
import { scaleGains } from "#schemas";
import type { Puzzle } from "#schemas";
import { modify } from "../generate/deal.ts";
import type { Config } from "../modifiers/scope.ts";
import { pastOf } from "../records/figures.ts";
import { challengesOf } from "../types.ts";
import type { Effect } from "../types.ts";
import { TwistedDesk } from "./twisted-desk.tsx";
import { modifiersNow, useChallenges, useJournalStatus } from "./use-challenges.ts";

function withGains(puzzle: Puzzle): Puzzle {
  const factor = (puzzle.config as Config).twists?.gains ?? 1;
  const outcomes = puzzle.outcomes.map((outcome) => ({
    ...outcome,
    gains: scaleGains(outcome.gains, factor),
  }));
  return { ...puzzle, outcomes };
}

function ModifiedDesk({ player, event, solve }: PuzzleViewProps): ReactNode {
  const { data, poems } = useChallenges(player);
  const [clock] = useState({ seconds: 0 });
  const { puzzle: written, character } = event;
  const modifiers = modifiersNow(player, data).filter(
    ({ puzzles }) => puzzles.length === 0 || puzzles.includes(written.id),
  );
  // As text, an equal list of effects is the same one.
  const effects = JSON.stringify(modifiers.flatMap((modifier) => modifier.effects));
  const puzzle = useMemo(
    () => withGains(modify(data, written, JSON.parse(effects) as Effect[], character, pastOf(data, poems))),
    [data, written, effects, character, poems],
  );
  return (
    <TwistedDesk
      {...{ player, event, puzzle, clock }}
      // The preview would judge the entries again in the puzzle as it is written.
      onFinish={({ outcome, entries }) => solve(outcome, effects === "[]" ? entries : undefined)}
    />
  );
}

/** A poem puzzle of the story, under the modifiers that hold now. */
export function StoryDesk(props: PuzzleViewProps): ReactNode {
  // The preview keeps this script after the project has stopped using it.
  const isUsed = usePlayerState(({ program }) => challengesOf(program) !== undefined);
  const turn = usePlayerState(({ moment }) => moment?.turn);
  if (useJournalStatus(props.player) === "opening") return null;
  return isUsed ? (
    <ModifiedDesk key={turn} {...props} />
  ) : (
    createElement(DESKS.get(props.event.puzzle.type)!, props)
  );
}
