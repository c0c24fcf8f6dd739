import { useEffect } from "react";
import type { ReactNode } from "react";
import { usePlayerState } from "#player";
import type { Player } from "#player";
import { COLOURS } from "../modifiers/effects.ts";
import { journalValues } from "../records/figures.ts";
import { journalOf } from "../records/journal.ts";
import { changeRecord, readRecord } from "../records/records.ts";
import { challengesOf } from "../types.ts";
import type { Challenges } from "../types.ts";
import { conditionsOf, licencePoints, modifiersNow, useJournalStatus } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";

/** Adds to the collections each poem whose condition has come to hold. */
function collect(player: Player, { collections }: Challenges): void {
  const { found } = readRecord(player, "challenges");
  const fresh = collections.filter(({ title }) => !found.includes(title)).filter(conditionsOf(player));
  if (fresh.length === 0) return;
  changeRecord(player, "challenges", (now) => ({
    found: [...now.found, ...fresh.map(({ title }) => title)],
  }));
}

/** A licence that the story has locked again, as in a new game, earns nothing. */
function countLicence(player: Player, data: Challenges): void {
  const points = licencePoints(modifiersNow(player, data));
  if (points !== player.longGame.get("poem.licence")) player.longGame.set({ "poem.licence": points });
}

/** Gives the player the colours of the modifiers that hold. High contrast keeps its own. */
function colour(player: Player, data: Challenges | undefined): void {
  const active = data && !player.state.preferences.highContrast ? modifiersNow(player, data) : [];
  const effects = active.flatMap((modifier) => modifier.effects);
  const { style } = document.querySelector<HTMLElement>(".player")!;
  for (const [verb, property] of Object.entries(COLOURS))
    style.setProperty(property, effects.findLast((effect) => effect.verb === verb)?.names[0] ?? null);
}

/** Keeps the records, their variables and the colours in step with the game. */
export function Watcher({ player }: ScreenProps): ReactNode {
  const { program, moment, profileVersion, preferences } = usePlayerState((state) => state);
  const data = challengesOf(program);
  const isOpen = useJournalStatus(player) === "open";
  const { length } = journalOf(player).poems;
  useEffect(() => {
    if (!data) return;
    collect(player, data);
    if (!player.options.onPick) countLicence(player, data);
  }, [player, data, moment, profileVersion]);
  useEffect(() => colour(player, data), [player, data, moment, profileVersion, preferences]);
  // An imported profile and another tab also add poems.
  useEffect(() => {
    if (data && isOpen && length > Number(player.longGame.get("poem.count")) && !player.options.onPick)
      player.longGame.set(journalValues(data, journalOf(player).poems));
  }, [player, data, isOpen, length]);
  return null;
}
