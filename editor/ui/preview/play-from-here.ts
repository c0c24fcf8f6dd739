import type { Route } from "#analysis";
import type { StoryPlace } from "#vm";
import { toast } from "../kit/index.ts";
import { runTask } from "../routes/analyst.ts";
import { getSnapshot, useSelection, whenCurrent } from "../state/index.ts";
import { playFrom, usePreview } from "./preview-state.ts";

/** The way that the writer has been playing, which is kept if it passes the line. */
function presentRoute(): Route[] {
  const { seed = 1, node, choose } = usePreview.getState().start;
  return node === undefined && choose ? [{ seed, choose }] : [];
}

/** Brings the preview to a line by a real route or, if there is none, with default values. */
export async function playFromPlace(place: StoryPlace): Promise<void> {
  const startBare = (): void => playFrom({ node: place.node, to: place });
  const isWanted = (): boolean => usePreview.getState().stopSearch === startBare;
  const { program } = getSnapshot();
  usePreview.setState({ stopSearch: startBare });
  try {
    const arrival = await runTask("arrival", { place, hints: presentRoute() }, isWanted);
    if (!arrival) return;
    if (getSnapshot().program !== program) return await playFromPlace(place);
    if (arrival.verdict === "reachable")
      return playFrom({ seed: arrival.seed, choose: arrival.choose, to: place });
    const cause =
      arrival.verdict === "impossible"
        ? `No route leads here: ${arrival.reason}.`
        : "No route to this line was found.";
    toast(`${cause} The preview starts with default values.`);
    startBare();
  } finally {
    if (isWanted()) usePreview.setState({ stopSearch: undefined });
  }
}

export function playFromSelection(): Promise<void> {
  return whenCurrent(({ snapshot }) => {
    const { file, line, nodes } = useSelection.getState();
    const node = (file && line && snapshot.nodeAt(file, line)) || nodes[0];
    const place = node === undefined ? undefined : snapshot.placeOf(node);
    return node !== undefined && place ? { node, at: (line ?? place.line) - place.line } : undefined;
  }).then((place) => place && playFromPlace(place));
}
