import { useEffect, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import type { View } from "../sheet/blocks.ts";
import type { GridSelection, GridVisitor } from "../sheet/grid-types.ts";
import { cellAtRange } from "../sheet/marks.ts";
import { getProject } from "../state/index.ts";
import { colorOf, useOthers } from "./people.ts";

/** A cell is named by an anchor in its row and by its column, so each person may sort and filter as they like. */
function nameCell({ model, rows, columns }: View, { x, y }: GridSelection): [string, string] | undefined {
  const [row, column] = [rows[y], columns[x]];
  const from = row && model.tables.get(row.file)?.rows[row.index]?.from;
  if (!row || !column || from === undefined) return undefined;
  return [getProject().workspace.anchorAt(row.file, from), column.id];
}

function findCell({ model, rows, columns }: View, anchor: string, column: string): string | undefined {
  const found = getProject().workspace.findAnchor(anchor);
  const table = found && model.tables.get(found.file);
  if (!found || !table) return undefined;
  const { index } = cellAtRange(table, { from: found.offset, to: found.offset });
  const y = rows.findIndex((row) => row.index === index && row.file === found.file);
  return `${columns.findIndex(({ id }) => id === column)} ${y}`;
}

/** Shows this writer's cell to the others, and gives who is in a cell of the view. */
export function useSharedCells(
  view: View,
  selection: GridSelection | undefined,
): (x: number, y: number) => GridVisitor | undefined {
  const { people } = getProject().workspace;
  useEffect(() => people?.show({ cell: selection && nameCell(view, selection) }), [people, view, selection]);
  useEffect(() => () => people?.show({ cell: undefined }), [people]);

  // As text, so that a caret that moves in some script does not draw the grid again.
  const cells = useOthers(
    useShallow((others) => others.flatMap(({ name, cell }) => (cell ? JSON.stringify([name, ...cell]) : []))),
  );
  return useMemo(() => {
    const visitors = new Map<string | undefined, GridVisitor>();
    for (const cell of cells) {
      const [name, anchor, column]: [string, string, string] = JSON.parse(cell);
      visitors.set(findCell(view, anchor, column), { name, color: colorOf(name) });
    }
    return (x, y) => visitors.get(`${x} ${y}`);
  }, [cells, view]);
}
