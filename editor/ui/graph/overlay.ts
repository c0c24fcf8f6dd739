import { create } from "zustand";

/** What other panels show on the map. Each sets its own fields: `useMapOverlay.setState({ current: id })`. */
export interface MapOverlay {
  /** The node that is playing. */
  current?: string;
  /** Node ids in the order of play. Their cards, and the lines from each to the next, are lit. */
  path?: readonly string[];
  /** By node id: a share from 0 to 1, and what the card says of it, such as "34% of runs". */
  heat?: ReadonlyMap<string, { share: number; label: string }>;
}

export const useMapOverlay = create<MapOverlay>(() => ({}));

type Steps = ReadonlyMap<string, ReadonlySet<string>>;

const NO_PATH: readonly string[] = [];
const stepsByPath = new WeakMap<readonly string[], Steps>();

/** For each node of a path, the nodes that came right after it. */
export function stepsOf(path = NO_PATH): Steps {
  const known = stepsByPath.get(path);
  if (known) return known;
  const steps = new Map(path.map((id) => [id, new Set<string>()]));
  path.slice(1).forEach((id, index) => steps.get(path[index]!)!.add(id));
  stepsByPath.set(path, steps);
  return steps;
}
