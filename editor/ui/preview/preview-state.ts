import { create } from "zustand";
import type { PreviewPosition, PreviewStart, ToPreview, Value } from "#schemas";
import { getTarget, showPanel } from "../state/index.ts";

interface PreviewState {
  /** Where the game stands. There is none before it has started, or on its title screen. */
  position?: PreviewPosition;
  /** Where a preview begins when it opens: the line that the last one had reached. */
  start: PreviewStart;
  /** "unasked" is silent, and turns "on" when the writer first plays. */
  sound: "unasked" | "on" | "off";
  /** While a route to a line is being looked for: gives that up, and starts there with default values. */
  stopSearch?: () => void;
  /** Reaches the preview that is showing, whichever target's it is. */
  send?: (message: ToPreview) => void;
}

export const usePreview = create<PreviewState>(() => ({ start: {}, sound: "unasked" }));

export function reportPosition(position: PreviewPosition | undefined): void {
  usePreview.setState(position ? { position, start: position.start } : { position });
}

export function playFrom(start: PreviewStart): void {
  usePreview.setState({ start, stopSearch: undefined });
  usePreview.getState().send?.({ type: "play", start });
  showPanel(getTarget());
}

export function goBack(): void {
  usePreview.getState().send?.({ type: "back" });
}

export function showTitleScreen(): void {
  usePreview.getState().send?.({ type: "title" });
}

export function setVariable(variable: string, value: Value): void {
  usePreview.getState().send?.({ type: "set", variable, value });
}

/** The writer is playing, so sound comes on unless they have turned it off. */
export function notePlayed(): void {
  usePreview.setState(({ sound }) => ({ sound: sound === "off" ? "off" : "on" }));
}

export function toggleSound(): void {
  usePreview.setState(({ sound }) => ({ sound: sound === "on" ? "off" : "on" }));
}
