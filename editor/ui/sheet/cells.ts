import type { Diagnostic } from "#schemas";
import { getProject } from "../state/index.ts";
import type { View } from "./blocks.ts";
import type { GridCell, GridColumn } from "./grid-types.ts";
import type { SheetLayout } from "./layout.ts";
import type { Marks } from "./marks.ts";
import type { SheetColumn } from "./model.ts";

/** How many rows are looked at to choose a column's width. */
const SAMPLE = 40;

function markOf(diagnostic: Diagnostic | undefined): GridCell["mark"] {
  return diagnostic && (diagnostic.severity === "error" ? "error" : "warning");
}

/** The first column also carries the problems of its row as a whole. */
export function problemAt(
  { model, rows, columns }: View,
  marks: Marks,
  x: number,
  y: number,
): Diagnostic | undefined {
  const cells = rows[y] && model.cellsOf(rows[y]);
  const problems = cells && marks.get(cells);
  return problems?.get(columns[x]?.id ?? "?") ?? (x === 0 ? problems?.get("") : undefined);
}

export function headingProblem({ model }: View, marks: Marks, column: string): Diagnostic | undefined {
  return [...model.tables.values()]
    .map(({ header }) => header && marks.get(header.cells)?.get(column))
    .find(Boolean);
}

export function gridCell(view: View, marks: Marks, x: number, y: number): GridCell {
  const { model } = view;
  const row = view.rows[y];
  const column = view.columns[x];
  const { canEdit } = getProject().workspace;
  const isReadOnly = !canEdit || !column || column.isReadOnly;
  if (!row || !column) {
    return {
      text: "",
      isReadOnly,
      placeholder: x === 0 && canEdit ? `Add a ${model.traits.rowName ?? "row"}…` : undefined,
    };
  }
  const number = model.number(row, column);
  return {
    text: model.text(row, column),
    isReadOnly,
    wraps: column.wraps,
    isNumber: number !== undefined,
    heat: column.heat && number !== undefined ? (number - column.heat.middle) / column.heat.span : undefined,
    mark: markOf(problemAt(view, marks, x, y)),
    rowName: model.nameOf(row),
  };
}

function fittingWidth({ model }: View, column: SheetColumn): number {
  const [file, table] = [...model.tables][0]!;
  const texts = column.heat
    ? []
    : table.rows.slice(0, SAMPLE).map((_, index) => model.text({ file, index }, column));
  const longest = Math.max(column.title.length, ...texts.map(({ length }) => length));
  return Math.round(Math.max(52, Math.min(320, 18 + 6.6 * longest)));
}

export function gridColumns(view: View, marks: Marks, { sort, widths }: SheetLayout): GridColumn[] {
  const arrow = sort?.isDescending ? "↓ " : "↑ ";
  return view.columns.map((column, x) => {
    const { id, title, group } = column;
    const isSorted = sort?.column === id;
    const width = column.width ?? Math.max(fittingWidth(view, column), x === 0 ? 130 : 0);
    return {
      id,
      group,
      wraps: column.wraps,
      title: isSorted ? arrow + title : title,
      width: Object.hasOwn(widths, id) ? widths[id]! : width + (isSorted ? 14 : 0),
      mark: markOf(headingProblem(view, marks, id)),
    };
  });
}
