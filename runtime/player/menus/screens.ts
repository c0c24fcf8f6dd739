import { ArtCatalogue, adjustableCast, type PLAYER_STRINGS } from "#game";
import { extraScreens, type Screen } from "../extensions.ts";
import type { PlayerState } from "../state.ts";
import { About } from "./about.tsx";
import { Cast } from "./cast.tsx";
import { Gallery } from "./gallery.tsx";
import { History } from "./history.tsx";
import { LoadScreen, SaveScreen } from "./saves.tsx";
import { Settings } from "./settings.tsx";

function screen(
  id: keyof typeof PLAYER_STRINGS,
  View: Screen["View"],
  offered: Screen["offered"] = () => true,
): Screen {
  return { id, label: (state) => state.strings[id], offered, View };
}

function hasCollections({ program }: PlayerState): boolean {
  const catalogue = ArtCatalogue.of(program);
  const hasAssets = catalogue.keysIn("pictures").length + catalogue.keysIn("music").length > 0;
  return hasAssets || program.nodes.some((node) => node.kind === "ending");
}

const STORY_SCREENS = [
  screen("history", History, (state) => state.moment !== undefined),
  screen("save", SaveScreen, (state) => state.moment !== undefined),
  screen("load", LoadScreen),
  screen("cast", Cast, (state) => adjustableCast(state.program).length > 0),
  screen("gallery", Gallery, hasCollections),
];

const LAST_SCREENS = [screen("settings", Settings), screen("about", About)];

export function screensFor(state: PlayerState): Screen[] {
  return [...STORY_SCREENS, ...extraScreens, ...LAST_SCREENS].filter(
    (candidate) => candidate.id === state.menu || candidate.offered(state),
  );
}
