import { usePlayerState } from "#player";
import type { Player } from "#player";
import type { Program } from "#schemas";
import type { JournalPoem, Progress } from "../format.ts";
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

/** Tells whether conditions hold in the game as it is now. */
export function conditionsOf(player: Player): (holder: Pick<Modifier, "when">) => boolean {
  const run = player.longGame.run();
  return ({ when }) => !when || run.evaluate(when) === true;
}

/** Those that the story has turned on or the player has chosen. */
export function modifiersNow(player: Player, { modifiers }: Challenges): Modifier[] {
  const { levels } = readRecord(player, "challenges");
  return modifiers
    .filter(({ kind, name, level }) => kind === "story" || levels[name] === level)
    .filter(conditionsOf(player));
}

export function licencePoints(active: readonly Modifier[]): number {
  return active.reduce((sum, { kind, points }) => sum + (kind === "licence" ? points : 0), 0);
}
