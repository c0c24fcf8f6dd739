import { create } from "zustand";
import { shallow } from "zustand/shallow";
import type { Timeline, TimelineEntry } from "#analysis";
import { ENDINGS_HUB, poolHub } from "#edits";
import type { PreviewPosition, PreviewStart } from "#schemas";
import { useMapOverlay } from "../graph/overlay.ts";
import { usePreview } from "../preview/preview-state.ts";
import { askAnalyst } from "../routes/analyst.ts";
import { getProject, getSnapshot } from "../state/index.ts";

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

/** On the map, the way to a pool's scene or to the ending that applies goes through a hub. */
function withHubs(path: readonly string[]): string[] {
  const { nodes } = getSnapshot();
  return path.flatMap((id, index) => {
    const next = nodes.get(path[index + 1] ?? "");
    const exits = nodes.get(id)?.exits ?? [];
    if (!next || exits.some(({ kind, target }) => (kind === "jump" || kind === "call") && target === next.id))
      return id;
    const pool = exits.find(
      ({ kind, target }) => (kind === "draw" || kind === "offer") && next.pools.includes(target),
    );
    if (pool) return [id, poolHub(pool.target)];
    return next.kind === "ending" ? [id, ENDINGS_HUB] : id;
  });
}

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
  const path = timeline && withHubs(timeline.path);
  if (!shallow(useMapOverlay.getState().path, path)) useMapOverlay.setState({ path });
}

/** Keeps the timeline, and the lit node and path on the map, in step with the preview and the story. */
export function followPreview(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const replaySoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void replay(usePreview.getState().position), PAUSE_MS);
  };
  const stops = [
    getProject().pipeline.subscribe(replaySoon),
    usePreview.subscribe(({ position }, before) => {
      if (position === before.position) return;
      const current = position?.place.node;
      if (current !== useMapOverlay.getState().current) useMapOverlay.setState({ current });
      replaySoon();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
