import { create } from "zustand";
import { shallow } from "zustand/shallow";
import type { Timeline, TimelineEntry } from "#analysis";
import type { PreviewPosition, PreviewStart } from "#schemas";
import { useMapOverlay } from "../graph/overlay.ts";
import { usePreview } from "../preview/preview-state.ts";
import { askAnalyst } from "../routes/analyst.ts";

/** Longer than the gap between keys, so that typing does not replay the route at each. */
const PAUSE_MS = 200;

interface TimelineState {
  /** There is none when the preview is not on a route that can be played again. */
  timeline?: Timeline;
  /** What it is the timeline of. */
  start?: PreviewStart;
  /** By variable. */
  lastChanges?: ReadonlyMap<string, TimelineEntry>;
}

export const useTimeline = create<TimelineState>(() => ({}));

async function replay(position: PreviewPosition | undefined): Promise<void> {
  const { seed, node, to } = position?.start ?? {};
  const start = { seed, node, to, moves: position?.moves };
  const canReplay = start.moves && position?.standing !== "detached";
  // The endings board reports a worker that has failed.
  const timeline = canReplay
    ? await askAnalyst((session) => session.timeline(start)).catch(() => undefined)
    : undefined;
  if (usePreview.getState().position !== position) return;
  const changes = timeline?.entries.flatMap((entry) =>
    entry.variable ? [[entry.variable, entry] as const] : [],
  );
  useTimeline.setState({ timeline, start, lastChanges: new Map(changes) });
  if (!shallow(useMapOverlay.getState().path, timeline?.path))
    useMapOverlay.setState({ path: timeline?.path });
}

/** Keeps the timeline, and the lit node and path on the map, in step with the preview. */
export function followPreview(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return usePreview.subscribe(({ position }, before) => {
    if (position === before.position) return;
    const current = position?.place.node;
    if (current !== useMapOverlay.getState().current) useMapOverlay.setState({ current });
    clearTimeout(timer);
    timer = setTimeout(() => void replay(position), PAUSE_MS);
  });
}
