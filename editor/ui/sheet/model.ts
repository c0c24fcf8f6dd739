import { foldColumn, readNumber } from "#language";
import type { Table } from "#language";
import type { ColumnTraits, LiveColumn, SheetTraits } from "./traits.ts";

/** `index` counts the rows of the file's table. */
export interface SheetRow {
  file: string;
  index: number;
}

export interface SheetColumn extends ColumnTraits {
  /** The folded heading, or for a live column its title after "=". */
  id: string;
  title: string;
  live?: LiveColumn["value"];
}

/** The tables of a sheet at one moment, under one set of columns. */
export class SheetModel {
  readonly tables: ReadonlyMap<string, Table>;
  readonly traits: SheetTraits;
  readonly columns: SheetColumn[];
  readonly #indexes = new Map<string, Map<string, number>>();
  readonly #ids = new Map<string, string>();

  constructor(tables: ReadonlyMap<string, Table>, traits: SheetTraits) {
    this.tables = tables;
    this.traits = traits;
    const titles = new Map<string, string>();
    for (const [file, table] of tables) {
      const ids = table.columns.map(foldColumn);
      this.#indexes.set(file, new Map(ids.map((id) => [id, ids.indexOf(id)])));
    }
    for (const title of [
      ...[...tables.values()].flatMap((table) => table.columns),
      ...(traits.columns ?? []),
    ]) {
      if (title !== "" && !titles.has(foldColumn(title))) titles.set(foldColumn(title), title);
    }
    const stored = [...titles].map(([id, title]): SheetColumn => ({
      ...traits.describe?.(title),
      id,
      title,
    }));
    const live = (traits.live ?? []).map(({ value, ...column }): SheetColumn => ({
      ...column,
      id: `=${column.title}`,
      live: value,
      isReadOnly: true,
    }));
    const rank = ({ id, order = 0 }: SheetColumn): number =>
      id === foldColumn(traits.key ?? "") ? -1e9 : order;
    this.columns = [...stored, ...live].sort((a, b) => rank(a) - rank(b));
  }

  allRows(): SheetRow[] {
    return [...this.tables].flatMap(([file, table]) => table.rows.map((_, index) => ({ file, index })));
  }

  /** The array stays the same object until the row, or one between two edited rows, changes. */
  cellsOf({ file, index }: SheetRow): string[] | undefined {
    return this.tables.get(file)?.rows[index]?.cells;
  }

  text(row: SheetRow, column: SheetColumn): string {
    if (!column.live) return this.#stored(row, column.id);
    return column.live(this.readerOf(row), row.file);
  }

  /** Reads a row's stored cells by heading. */
  readerOf(row: SheetRow): (heading: string) => string {
    return (heading) => this.#stored(row, this.#idOf(heading));
  }

  number(row: SheetRow, column: SheetColumn): number | undefined {
    return readNumber(this.text(row, column), this.tables.get(row.file)?.delimiter ?? ",");
  }

  /** What the row is called: its cell in the first column. */
  nameOf(row: SheetRow): string {
    return this.columns[0] ? this.text(row, this.columns[0]) : "";
  }

  #idOf(heading: string): string {
    if (!this.#ids.has(heading)) this.#ids.set(heading, foldColumn(heading));
    return this.#ids.get(heading)!;
  }

  #stored(row: SheetRow, id: string): string {
    return this.cellsOf(row)?.[this.#indexes.get(row.file)?.get(id) ?? -1] ?? "";
  }
}
