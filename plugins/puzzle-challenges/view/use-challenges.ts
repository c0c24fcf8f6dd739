import { usePlayerState } from "#player";
import type { Player } from "#player";
import type { Program } from "#schemas";
import type { JournalPoem, Progress } from "../format.ts";
import { activeModifiers } from "../modifiers/effects.ts";
import { journalOf } from "../records/journal.ts";
import type { PoemJournal } from "../records/journal.ts";
import { readRecord } from "../records/records.ts";
import { sayIn } from "../strings.ts";
import type { Say } from "../strings.ts";
import { challengesOf } from "../types.ts";
import type { Challenges, Modifier } from "../types.ts";

export interface ScreenProps {
  player: Player;
}

export interface InUse {
  data: Challenges;
  say: Say;
  progress: Progress;
  poems: JournalPoem[];
}

/** The feature's data and the player's records, as they are now. Only a project that uses it may call this. */
export function useChallenges(player: Player): InUse {
  const data = challengesOf(usePlayerState((state): Program => state.program))!;
  usePlayerState((state) => state.profileVersion);
  return {
    data,
    say: sayIn(data),
    progress: readRecord(player, "challenges"),
    poems: journalOf(player).poems,
  };
}

/** Nothing that reads the journal is shown until it has opened. */
export function useJournalStatus(player: Player): PoemJournal["status"] {
  return usePlayerState(() => journalOf(player).status);
}

export function holds(player: Player, { when }: Pick<Modifier, "when">): boolean {
  return !when || player.longGame.evaluate(when) === true;
}

export function modifiersNow(player: Player, { modifiers }: Challenges): Modifier[] {
  return activeModifiers(modifiers, readRecord(player, "challenges").levels, (modifier) =>
    holds(player, modifier),
  );
}

export function licencePoints(player: Player, data: Challenges): number {
  const licences = modifiersNow(player, data).filter(({ kind }) => kind === "licence");
  return licences.reduce((sum, { points }) => sum + points, 0);
}
