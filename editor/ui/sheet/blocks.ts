import Papa from "papaparse";
import { setCells } from "#edits";
import type { CellEdit } from "#edits";
import { escapeFormula, foldColumn, unescapeFormula } from "#language";
import type { Change } from "#schemas";
import type { SheetColumn, SheetModel, SheetRow } from "./model.ts";

/** What is on screen. Below its last row is a blank one, for adding to it. */
export interface View {
  model: SheetModel;
  rows: SheetRow[];
  columns: SheetColumn[];
}

/** Cells of a view: each of these columns in each of these rows. */
export interface Area {
  xs: number[];
  ys: number[];
}

export interface Entry {
  x: number;
  y: number;
  value: string;
}

function textAt({ model, rows, columns }: View, x: number, y: number): string {
  return rows[y] && columns[x] ? model.text(rows[y], columns[x]) : "";
}

export function newRowsFile({ traits, tables }: SheetModel): string {
  return traits.newRowsIn ?? [...tables.keys()][0]!;
}

export function cellEdits(row: number, cells: Record<string, string>): CellEdit[] {
  return Object.entries(cells).map(([column, value]) => ({ row, column, value }));
}

/** Entries below the last row become new rows. Those in a column that cannot be edited are passed over. */
export function changesFor({ model, rows, columns }: View, entries: readonly Entry[]): Change[] {
  const edits = new Map<string, CellEdit[]>();
  const home = newRowsFile(model);
  for (const { x, y, value } of entries) {
    const column = columns[x];
    if (!column || column.isReadOnly || (model.traits.hasFixedRows && !rows[y])) continue;
    const { file, index } = rows[y] ?? {
      file: home,
      index: model.tables.get(home)!.rows.length + y - rows.length,
    };
    if (!edits.has(file)) edits.set(file, []);
    edits.get(file)!.push({ row: index, column: column.title, value });
    const others = model.traits.alongWith?.(column.id, model.readerOf({ file, index })) ?? {};
    edits.get(file)!.push(...cellEdits(index, others));
  }
  return [...edits].flatMap(([file, list]) => setCells(file, model.tables.get(file)!, list));
}

export function mapArea({ xs, ys }: Area, valueAt: (x: number, y: number) => string): Entry[] {
  return ys.flatMap((y) => xs.map((x) => ({ x, y, value: valueAt(x, y) })));
}

/** Repeats the source over the target, in step with where it lies. */
export function fillEntries(view: View, source: Area, target: Area): Entry[] {
  const wrap = (at: number, span: number[]): number => span.at((at - span[0]!) % span.length)!;
  const ys = target.ys.filter((y) => y < view.rows.length);
  return mapArea({ xs: target.xs, ys }, (x, y) => textAt(view, wrap(x, source.xs), wrap(y, source.ys)));
}

/** Tab-separated, as Excel and Google Sheets put cells on the clipboard. */
export function copyText(view: View, { xs, ys }: Area): string {
  const block = ys
    .filter((y) => y < view.rows.length)
    .map((y) => xs.map((x) => escapeFormula(textAt(view, x, y))));
  return Papa.unparse(block, { delimiter: "\t", newline: "\n" });
}

function readBlock(text: string): string[][] {
  const lines = text.replaceAll(/\r\n?/g, "\n").replace(/\n$/, "");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: "\t", newline: "\n" });
  // Google Sheets does not put quotes around a cell that merely starts with one.
  const block = errors.length > 0 || lines === "" ? lines.split("\n").map((line) => line.split("\t")) : data;
  return block.map((cells) => cells.map(unescapeFormula));
}

/**
 * One cell fills the whole area. A block starts at its top left corner, unless it begins with the sheet's
 * own headings: then each column goes under its heading. Throws if cells would be lost.
 */
export function pasteEntries(view: View, area: Area, text: string): Entry[] {
  const block = readBlock(text);
  const first = block[0]!;
  if (block.length === 1 && first.length === 1) {
    const ys = area.ys.length > 1 ? area.ys.filter((y) => y < view.rows.length) : area.ys;
    return mapArea({ xs: area.xs, ys }, () => first[0]!);
  }
  const named = first.map((cell) =>
    view.columns.findIndex(({ title }) => foldColumn(title) === foldColumn(cell)),
  );
  const hasHeadings = first.length > 1 && block.length > 1 && !named.includes(-1);
  const entries = block.slice(Number(hasHeadings)).flatMap((cells, down) =>
    cells.map((value, across) => ({
      x: hasHeadings ? (named[across] ?? Infinity) : area.xs[0]! + across,
      y: area.ys[0]! + down,
      value,
    })),
  );
  if (entries.some(({ x, value }) => x >= view.columns.length && value !== "")) {
    throw new Error("These cells would run past the last column, so nothing was pasted.");
  }
  return entries;
}

export type BulkOperation = "set" | "add" | "scale";

/** Adds to or scales the cells that hold a number. Adding also counts an empty cell of a heat map as 0. */
export function calculateEntries(
  view: View,
  area: Area,
  operation: "add" | "scale",
  amount: number,
): Entry[] {
  const ys = area.ys.filter((y) => y < view.rows.length);
  return mapArea({ xs: area.xs, ys }, (x, y) => {
    const column = view.columns[x]!;
    const text = textAt(view, x, y);
    const isZero = operation === "add" && column.heat && text.trim() === "";
    const value = isZero ? 0 : view.model.number(view.rows[y]!, column);
    if (value === undefined) return text;
    const [low, high] = column.limits ?? [-Infinity, Infinity];
    const result = Math.max(low, Math.min(high, operation === "add" ? value + amount : value * amount));
    const written = String(Number(result.toFixed(6)));
    return text.includes(",") ? written.replace(".", ",") : written;
  });
}
