import { removeColumn, removeRows, renameColumn, setCells } from "#edits";
import { foldColumn } from "#language";
import type { Table } from "#language";
import type { Change } from "#schemas";
import { prompt } from "../kit/index.ts";
import { getProject } from "../state/index.ts";
import { cellEdits, changesFor, newRowsFile } from "./blocks.ts";
import type { Entry, View } from "./blocks.ts";
import type { GridCell } from "./grid-types.ts";
import type { SheetColumn, SheetModel } from "./model.ts";
import { currentTable } from "./tables.ts";

function apply(changes: Change[]): void {
  if (changes.length > 0) getProject().workspace.apply(changes);
}

/** Ranges from an earlier text would cut rows in two. */
function assertCurrent({ tables, traits }: SheetModel): void {
  for (const [file, { text }] of tables) {
    if (currentTable(file, traits.key).text !== text) throw new Error(`${file} has just changed. Try again.`);
  }
}

/** One undo step. */
export function writeEntries(view: View, entries: readonly Entry[]): void {
  const { model, rows } = view;
  assertCurrent(model);
  apply(changesFor(view, entries));
  const named = entries.filter(
    ({ x, y, value }) => x === 0 && value.trim() !== "" && !(rows[y] && model.nameOf(rows[y])),
  );
  if (named.length > 0)
    model.traits.onAdded?.(
      newRowsFile(model),
      named.map(({ value }) => value),
    );
}

/** Puts typed text into the row that the typing began in, wherever that row is by now. */
export function writeTyped(view: View, { x, y, value }: Entry, { rowName, text }: GridCell): void {
  if (value === text) return;
  const isThatRow = (at: number): boolean =>
    at < view.rows.length && view.model.nameOf(view.rows[at]!) === rowName;
  let target = view.rows.length;
  if (rowName !== undefined) target = isThatRow(y) ? y : view.rows.findIndex((_, at) => isThatRow(at));
  if (target < 0) throw new Error(`The row "${rowName}" went while you were typing "${value}".`);
  writeEntries(view, [{ x, y: target, value }]);
  if (x === 0 && rowName) view.model.traits.onRenamed?.(view.rows[target]!.file, value, rowName);
}

function changeTables(
  { tables, traits }: SheetModel,
  change: (file: string, table: Table) => Change[],
): void {
  apply([...tables.keys()].flatMap((file) => change(file, currentTable(file, traits.key))));
}

export function deleteRows({ model, rows }: View, ys: readonly number[]): void {
  assertCurrent(model);
  const chosen = ys.flatMap((y) => rows[y] ?? []);
  const indexesIn = (file: string): number[] =>
    chosen.filter((row) => row.file === file).map(({ index }) => index);
  changeTables(model, (file, table) =>
    indexesIn(file).length > 0 ? removeRows(file, table, indexesIn(file)) : [],
  );
}

export function setInRows(
  { model, rows }: View,
  ys: readonly number[],
  cells: (cell: (column: string) => string) => Record<string, string>,
): void {
  assertCurrent(model);
  const chosen = ys.flatMap((y) => rows[y] ?? []);
  changeTables(model, (file, table) => {
    const inFile = chosen.filter((row) => row.file === file);
    return setCells(
      file,
      table,
      inFile.flatMap((row) => cellEdits(row.index, cells(model.readerOf(row)))),
    );
  });
}

function askHeading(
  model: SheetModel,
  title: string,
  action: string,
  old?: SheetColumn,
): Promise<string | undefined> {
  const headings = [...model.tables.values()].flatMap(({ columns }) => columns.map(foldColumn));
  const isTaken = (name: string): boolean =>
    foldColumn(name) !== old?.id && headings.includes(foldColumn(name));
  const validate = (name: string): string | undefined =>
    isTaken(name) ? `There is a column "${name}" already.` : undefined;
  return prompt({ title, action, label: "Heading", value: old?.title, validate });
}

export async function askToAddColumn(model: SheetModel): Promise<void> {
  const name = await askHeading(model, "Add a column", "Add");
  if (name) changeTables(model, (file, table) => setCells(file, table, [], [name]));
}

export async function askToRenameColumn(model: SheetModel, column: SheetColumn): Promise<void> {
  const name = await askHeading(model, "Rename the column", "Rename", column);
  if (name) changeTables(model, (file, table) => renameColumn(file, table, column.title, name));
}

export function deleteColumn(model: SheetModel, column: SheetColumn): void {
  changeTables(model, (file, table) => removeColumn(file, table, column.title));
}
