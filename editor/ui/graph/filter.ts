import { create } from "zustand";
import { foldName } from "#schemas";
import { tallyOf } from "../problems/tally.ts";
import { getSnapshot } from "../state/index.ts";
import type { Item } from "./model/items.ts";

export interface Filter {
  /** A folded id. */
  character?: string;
  /** "none" stands for nodes that have no status. */
  status?: string;
  hasProblem?: boolean;
}

export const useFilter = create<Filter>(() => ({}));

export function isFiltering({ character, status, hasProblem }: Filter): boolean {
  return Boolean(character ?? status ?? hasProblem);
}

export function clearFilter(): void {
  useFilter.setState({}, true);
}

/** Those that fail the filter fade, and keep their places. */
export function passesFilter({ face }: Pick<Item, "face">, filter = useFilter.getState()): boolean {
  if (!isFiltering(filter)) return true;
  if (!face) return false;
  const { id, cast, status = "none" } = face.summary;
  if (filter.character && !cast.some((member) => foldName(member) === filter.character)) return false;
  if (filter.status && foldName(status) !== filter.status) return false;
  return !filter.hasProblem || tallyOf(getSnapshot().diagnostics).byNode.has(id);
}
