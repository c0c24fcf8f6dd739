import { create } from "zustand";
import type { Sort } from "./arrange.ts";

/** How a sheet is being looked at. It lasts until the page closes, and touches no file. */
export interface SheetLayout {
  query: string;
  sort?: Sort;
  frozen: number;
  hiddenGroups: readonly string[];
  /** By column id. */
  widths: Readonly<Record<string, number>>;
}

const FRESH: SheetLayout = { query: "", frozen: 1, hiddenGroups: [], widths: {} };

const useLayouts = create<Record<string, SheetLayout>>(() => ({}));

export function useSheetLayout(id: string): [SheetLayout, (change: Partial<SheetLayout>) => void] {
  const layout = useLayouts((layouts) => layouts[id] ?? FRESH);
  const change = (part: Partial<SheetLayout>): void =>
    useLayouts.setState((layouts) => ({ [id]: { ...(layouts[id] ?? FRESH), ...part } }));
  return [layout, change];
}
