import { formatMessage, type Message, type StringKey } from "#game";
import { createContext, useContext, useEffect, useRef, useState, type RefObject } from "react";
import { useStore } from "zustand";
import type { Player } from "./player.ts";
import type { Saving } from "./saving.ts";
import type { PlayerState } from "./state.ts";

export const PlayerContext = createContext<{ player: Player; saving: Saving } | undefined>(undefined);

export function usePlayer(): Player {
  return useContext(PlayerContext)!.player;
}

export function useSaving(): Saving {
  return useContext(PlayerContext)!.saving;
}

export function usePlayerState<Part>(select: (state: PlayerState) => Part): Part {
  return useStore(usePlayer().store, select);
}

export function useWords(): (key: StringKey, values?: Message["values"]) => string {
  const strings = usePlayerState((state) => state.strings);
  return (key, values) => formatMessage({ key, values }, strings);
}

/** Focuses an element when it appears and whenever a menu closes, but never takes the focus from the editor. */
export function useFocus<Element extends HTMLElement>(): RefObject<Element | null> {
  const player = usePlayer();
  const covered = usePlayerState((state) => state.menu !== undefined || state.hidden);
  const ref = useRef<Element>(null);
  useEffect(() => {
    if (!covered && (!player.options.onPick || document.hasFocus()))
      ref.current?.focus({ preventScroll: true });
  }, [player, covered]);
  return ref;
}

export function useAssetUrl(path: string | undefined): string | undefined {
  const { assets } = usePlayer().options;
  const version = path && assets.version(path);
  const [found, setFound] = useState<{ path: string; url: string }>();
  useEffect(() => {
    if (path === undefined) return;
    assets.url(path).then(
      (url) => setFound({ path, url }),
      () => setFound(undefined),
    );
  }, [assets, path, version]);
  return found?.path === path ? found?.url : undefined;
}
