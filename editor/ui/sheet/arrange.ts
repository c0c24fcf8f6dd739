import { filterRows } from "./filter.ts";
import type { SheetModel, SheetRow } from "./model.ts";

export interface Sort {
  /** A column's id. */
  column: string;
  isDescending: boolean;
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

/** Numbers come first, then text, then empty cells, whichever way it runs. */
function sortRows(rows: SheetRow[], sort: Sort, model: SheetModel): SheetRow[] {
  const column = model.columns.find(({ id }) => id === sort.column);
  if (!column) return rows;
  const direction = sort.isDescending ? -1 : 1;
  const keyed = rows.map((row) => {
    const text = model.text(row, column).trim();
    const number = model.number(row, column);
    return { row, text, number, kind: Number(number === undefined) + Number(text === "") };
  });
  keyed.sort(
    (a, b) =>
      a.kind - b.kind ||
      direction * (a.kind === 0 ? a.number! - b.number! : COLLATOR.compare(a.text, b.text)),
  );
  return keyed.map(({ row }) => row);
}

/** The rows to show, in order. Neither sorting nor filtering changes a file. */
export function arrangeRows(model: SheetModel, query: string, sort?: Sort): SheetRow[] {
  const rows = filterRows(model.allRows(), query, model);
  return sort ? sortRows(rows, sort, model) : rows;
}

/**
 * After an edit the rows stay where they are, even if they no longer fit the sort or the filter, and new
 * ones go at the end. Undefined if rows were removed or inserted, and have to be arranged afresh.
 */
export function followEdit(rows: SheetRow[], before: SheetModel, after: SheetModel): SheetRow[] | undefined {
  const added: SheetRow[] = [];
  if (before.tables.size !== after.tables.size) return undefined;
  for (const [file, { rows: now }] of after.tables) {
    const count = before.tables.get(file)?.rows.length ?? Infinity;
    if (now.length === count) continue;
    const last = { file, index: count - 1 };
    if (now.length < count || before.nameOf(last) !== after.nameOf(last)) return undefined;
    for (let index = count; index < now.length; index++) added.push({ file, index });
  }
  return added.length > 0 ? rows.concat(added) : rows;
}
