import { create } from "zustand";
import type { PreviewPosition, PreviewStart, ToPreview, Value } from "#schemas";
import { getTarget, showPanel, useSelection, whenCurrent } from "../state/index.ts";

interface PreviewState {
  /** Where the game stands. There is none before it has started, or on its title screen. */
  position?: PreviewPosition;
  /** Where a preview begins when it opens: the line that the last one had reached. */
  start: PreviewStart;
  /** "unasked" is silent, and turns "on" when the writer first plays. */
  sound: "unasked" | "on" | "off";
  /** Reaches the preview that is showing, whichever target's it is. */
  send?: (message: ToPreview) => void;
}

export const usePreview = create<PreviewState>(() => ({ start: {}, sound: "unasked" }));

export function reportPosition(position: PreviewPosition | undefined): void {
  usePreview.setState(position ? { position, start: position.start } : { position });
}

export function playFrom(start: PreviewStart): void {
  usePreview.setState({ start });
  usePreview.getState().send?.({ type: "play", start });
  showPanel(getTarget());
}

export function playFromSelection(): Promise<void> {
  return whenCurrent(({ snapshot }) => {
    const { file, line, nodes } = useSelection.getState();
    const node = (file && line && snapshot.nodeAt(file, line)) || nodes[0];
    const place = node === undefined ? undefined : snapshot.placeOf(node);
    if (node === undefined || !place) return;
    playFrom({ node, to: { node, at: (line ?? place.line) - place.line } });
  });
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

export function toggleSound(): void {
  usePreview.setState(({ sound }) => ({ sound: sound === "on" ? "off" : "on" }));
}
