import { create } from "zustand";
import { lineOf } from "#language";
import type { Role } from "#schemas";
import type { Person, Unsubscribe } from "#workspace";
import { toast } from "../kit/index.ts";
import { getProject, reveal, usePreferences, useSelection, type Project } from "../state/index.ts";
import { UNNAMED, askForName } from "./name.ts";

/** White text has AA contrast on each, and each shows on both themes' surfaces. */
const COLORS = ["#c2410c", "#0f766e", "#a21caf", "#2563eb", "#be123c", "#4d7c0f", "#7c3aed", "#0e7490"];
/** The most that the server accepts. */
const MOST_NODES = 8;
const LONGEST_ID = 200;

export const ROLE_NAMES: Record<Role, string> = {
  owner: "Owner",
  edit: "Can edit",
  comment: "Can comment",
  read: "Can read",
};

/** Everyone else who has the project open. */
export const useOthers = create<readonly Person[]>(() => []);

/** A name has the same colour in every tab, on its caret and on its comments. */
export function colorOf(name: string): string {
  const hash = new TextEncoder().encode(name).reduce((sum, byte) => (sum * 31 + byte) % 9973, 0);
  return COLORS[hash % COLORS.length]!;
}

/** Changes only when someone moves to another node. */
export function nodesOf(people: readonly Person[]): string {
  return JSON.stringify(people.map(({ name, nodes }) => [name, nodes]));
}

/** Shows the caret, the cell or the node where someone is. */
export function goTo({ caret, cell, nodes: [node] }: Person): void {
  const { workspace } = getProject();
  const found = workspace.findAnchor(cell?.[0] ?? caret?.[1] ?? "");
  if (found) {
    const { file, offset } = found;
    const line = lineOf(workspace.text(file)!, offset);
    reveal({ file, line, range: { from: offset, to: offset } }, "team");
  } else if (node !== undefined) {
    reveal({ node }, "team");
  }
}

/** Tells the others this writer's name and nodes. The script and the sheet add the caret and the cell. */
export function joinPeople({ workspace: { people } }: Project): Unsubscribe | void {
  if (!people) return;
  function show(): void {
    const nodes = useSelection
      .getState()
      .nodes.slice(0, MOST_NODES)
      .filter((id) => id.length <= LONGEST_ID);
    people?.show({ name: usePreferences.getState().name ?? UNNAMED, nodes });
  }
  const hear = (): void => useOthers.setState(people.others, true);
  show();
  hear();
  if (usePreferences.getState().name === undefined)
    toast(`Others see you as "${UNNAMED}".`, { action: { label: "Choose a name", run: askForName } });
  const stops = [usePreferences.subscribe(show), useSelection.subscribe(show), people.subscribe(hear)];
  return () => stops.forEach((stop) => stop());
}
