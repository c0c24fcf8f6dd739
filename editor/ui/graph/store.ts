import { create } from "zustand";
import { readPositions, type Outlet, type Positions } from "#edits";
import { LAYOUT_FILE } from "#schemas";
import { getProject, select } from "../state/index.ts";
import type { Point } from "./model/geometry.ts";
import { Graph } from "./model/graph.ts";
import type { Item, Link } from "./model/items.ts";

export const ORIGIN = "map";

/** There is one for the page's life, because it remembers where it put the nodes that layout.csv leaves out. */
export const graph = new Graph();

interface MapState {
  /** Counts the changes to what is drawn where. */
  shape: number;
  /** Counts those, and the changes to a card's words. */
  words: number;
  /** The editor's selected nodes, and any selected hubs. */
  selected: ReadonlySet<string>;
  link?: Link;
  /** What the pointer is over, of the things that are drawn on the canvas. */
  hoveredItem?: Item;
  hoveredLink?: Link;
  /** Counts the steps of drags. */
  moves: number;
  /** Where the line that is being dragged starts. */
  wire?: { outlet: Outlet; start: Point };
  /** The chapter that the dragged cards would be moved to. */
  dropFile?: string;
}

export const useMap = create<MapState>(() => ({ shape: 0, words: 0, moves: 0, selected: new Set() }));

let layout: { text?: string; rows: Positions } = { rows: new Map() };

/** Brings the graph up to date with the latest compilation. */
export function refresh(): void {
  const { pipeline, workspace } = getProject();
  const text = workspace.text(LAYOUT_FILE);
  // A gesture may change a script and layout.csv together, and the map must not show half of it.
  const isCurrent = pipeline.snapshot.version === pipeline.version || graph.groups.length === 0;
  if (isCurrent && text !== layout.text) layout = { text, rows: readPositions(text) };
  const difference = graph.update(pipeline.snapshot, layout.rows);
  const { shape, words } = useMap.getState();
  if (difference === "words") useMap.setState({ words: words + 1 });
  if (difference !== "shape") return;
  const stale = { link: undefined, hoveredItem: undefined, hoveredLink: undefined };
  useMap.setState({ shape: shape + 1, words: words + 1, ...stale });
}

export function selectedItems(): Item[] {
  return [...useMap.getState().selected].flatMap((id) => graph.items.get(id) ?? []);
}

/** The selected nodes' ids, without hubs. */
export function selectedNodes(): string[] {
  return selectedItems().flatMap(({ id, face }) => (face ? id : []));
}

/** `at` is a line of the first item, for the script to show. */
export function selectItems(ids: Iterable<string>, at?: number): void {
  useMap.setState({ selected: new Set(ids), link: undefined });
  const nodes = selectedNodes();
  select(at !== undefined && nodes.length === 1 ? { node: nodes[0]!, at } : { nodes }, ORIGIN);
}

export function selectLink(link: Link): void {
  selectItems([link.from.id], link.from.face?.summary.exits[link.index]?.at);
  useMap.setState({ link });
}
