import type { ComponentType } from "react";
import type { Screen } from "#player";
import { isTooNew } from "../records/records.ts";
import { sayIn } from "../strings.ts";
import type { StringKey } from "../strings.ts";
import { challengesOf } from "../types.ts";
import type { Challenges } from "../types.ts";
import { Assist, Licence, Styles } from "./choosing.tsx";
import { Daily } from "./daily.tsx";
import { Journal } from "./journal.tsx";
import { Tower } from "./tower.tsx";
import { useJournalStatus } from "./use-challenges.ts";
import type { ScreenProps } from "./use-challenges.ts";
import { Workshop } from "./workshop.tsx";

function screen(id: StringKey, Page: ComponentType<ScreenProps>, has: (data: Challenges) => unknown): Screen {
  return {
    id,
    label({ program }) {
      const data = challengesOf(program);
      return data ? sayIn(data)(id) : id;
    },
    offered({ program }) {
      const data = challengesOf(program);
      return Boolean(data && has(data));
    },
    View({ player }) {
      const data = challengesOf(player.state.program);
      const status = useJournalStatus(player);
      if (!data || !has(data) || status === "opening") return null;
      if (status === "too-new" || isTooNew(player, "challenges")) return <p>{sayIn(data)("tooNew")}</p>;
      return <Page player={player} />;
    },
  };
}

export const SCREENS = [
  screen("journal", Journal, ({ settings }) => settings.journal),
  screen("daily", Daily, ({ daily }) => daily.length),
  screen("tower", Tower, ({ tower }) => tower.length),
  screen("workshop", Workshop, ({ settings }) => settings.workshop),
  screen("styles", Styles, ({ modifiers }) => modifiers.some(({ kind }) => kind === "style")),
  screen("licence", Licence, ({ modifiers }) => modifiers.some(({ kind }) => kind === "licence")),
  screen("assist", Assist, ({ modifiers }) => modifiers.some(({ kind }) => kind === "assist")),
];
