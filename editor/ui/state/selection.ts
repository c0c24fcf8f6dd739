import { create } from "zustand";
import { shallow } from "zustand/shallow";
import type { Range } from "#schemas";
import { getActivePanel, showPanel } from "./layout.ts";
import { getPanels } from "./parts.ts";
import { getSnapshot } from "./project.ts";

/** The one selection, which every panel shows. Each `select` makes a new object, even for the same place. */
export interface Selection {
  file?: string;
  /** From 1. */
  line?: number;
  /** Exact text to highlight, when there is some. */
  range?: Range;
  /** Node ids. The first holds the place. The array stays the same object while its ids do. */
  nodes: readonly string[];
  /** The id of the panel that set it, so that this panel does not follow its own echo. */
  origin: string;
}

export type Destination =
  | { file: string; line?: number; range?: Range }
  /** `at` counts lines from the node's "==" line, as in a NodeSummary or an op. */
  | { node: string; at?: number }
  | { nodes: readonly string[] };

/** `useSelection((selection) => selection.nodes[0])`. Plain code has `getState` and `subscribe` on it. */
export const useSelection = create<Selection>(() => ({ nodes: [], origin: "shell" }));

function locate(destination: Destination): Omit<Selection, "origin"> {
  const snapshot = getSnapshot();
  if ("file" in destination) {
    const { file, line, range } = destination;
    const node = line === undefined ? undefined : snapshot.nodeAt(file, line);
    return { file, line, range, nodes: node === undefined ? [] : [node] };
  }
  const nodes = "node" in destination ? [destination.node] : destination.nodes;
  const place = nodes[0] === undefined ? undefined : snapshot.placeOf(nodes[0]);
  // With no node, the script stays on its file.
  if (!place) return { file: useSelection.getState().file, nodes };
  const at = "node" in destination ? (destination.at ?? 0) : 0;
  return { file: place.file, line: place.line + at, nodes };
}

/** Moves the selection, and leaves the layout alone: for a caret, a click on the map, a playing preview. */
export function select(destination: Destination, origin: string): void {
  const next = locate(destination);
  const before = useSelection.getState().nodes;
  useSelection.setState({ ...next, nodes: shallow(before, next.nodes) ? before : next.nodes, origin }, true);
}

/** Moves the selection and brings a panel that shows it into sight: for a problem, a hit, a link. */
export function reveal(destination: Destination, origin: string, options: { focus?: boolean } = {}): void {
  select(destination, origin);
  const { file } = useSelection.getState();
  if (file === undefined) return;
  const candidates = [getActivePanel("view"), ...getPanels()];
  showPanel(candidates.find((panel) => panel?.opens?.(file))?.id ?? "script", options);
}
