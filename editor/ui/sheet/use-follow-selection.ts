import { useEffect, useRef, type RefObject } from "react";
import { lineStarts, type Table } from "#language";
import type { Range } from "#schemas";
import { useSelection } from "../state/index.ts";
import type { Selection } from "../state/index.ts";
import type { GridHandle } from "./grid-types.ts";
import { cellAtRange } from "./marks.ts";
import type { SheetContext } from "./menu.ts";

function rangeOf({ text }: Table, { range, line }: Selection): Range | undefined {
  if (range || line === undefined) return range;
  return { from: lineStarts(text)[line - 1] ?? text.length, to: Infinity };
}

/** Goes to the cell of a problem, a search hit or an undone edit, clearing whatever hides it. */
export function useFollowSelection(
  { view, layout, changeLayout, selection: current }: Omit<SheetContext, "grid">,
  grid: RefObject<GridHandle | null>,
  isReady: boolean,
): void {
  const selection = useSelection();
  const followed = useRef<Selection>(undefined);
  useEffect(() => {
    const table = view.model.tables.get(selection.file ?? "");
    if (!table || !isReady || followed.current === selection) return;
    const range = rangeOf(table, selection);
    if (!range) return;
    const { index, column } = cellAtRange(table, range);
    const y =
      index < 0 ? 0 : view.rows.findIndex((row) => row.index === index && row.file === selection.file);
    const x = view.columns.findIndex(({ id }) => id === column);
    if (y < 0) {
      if (layout.query !== "") changeLayout({ query: "" });
      return;
    }
    if (x < 0 && column !== undefined && layout.hiddenGroups.length > 0)
      return changeLayout({ hiddenGroups: [] });
    followed.current = selection;
    grid.current?.goTo(x < 0 ? (current?.x ?? 0) : x, y);
  });
}
