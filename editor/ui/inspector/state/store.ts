import { create } from "zustand";
import { headerLines, type ScriptNode } from "#edits";
import { wordArgument, type Directive, type Statement } from "#language";
import type { Beats } from "./beats.ts";

export const ORIGIN = "inspector";

/** Where a new beat goes: after or inside the beat with a key, or with no key at the end of the node. */
export interface Spot {
  key?: number;
  inside?: boolean;
}

export interface InspectorState extends Beats {
  /** Read from the text itself, so that a form never waits for a compile. */
  node?: ScriptNode;
  /** Goes up each time that another node is shown. */
  visit: number;
  tab: "beats" | "details";
  /** The keys of the highlighted beat, and of the one whose form is open. */
  active?: number;
  open?: number;
  /** Asks the active beat to take the focus. */
  focus?: "row" | "form";
  /** A beat that needs filling in before it can be written. */
  draft?: { spot: Spot; kind: Directive | "jump" };
}

export const useInspector = create<InspectorState>(() => ({
  beats: [],
  statements: [],
  visit: 0,
  tab: "beats",
}));

export function indexOfBeat({ beats }: Beats, key: number | undefined): number {
  return beats.findIndex((beat) => beat.key === key);
}

export function statementOf(state: Beats, key: number | undefined): Statement | undefined {
  return state.statements[indexOfBeat(state, key)];
}

export function partnerOf({ node }: Pick<InspectorState, "node">): string | undefined {
  const [line] = node ? headerLines(node.tree, "with") : [];
  return line && wordArgument(line, "character")?.text;
}
