import { NODE_COLUMNS, poolOfTable } from "#compiler";
import { cellRange, parseTable, type Row, type Table } from "#language";
import { LAYOUT_FILE, foldName } from "#schemas";
import type { NameUse, Range, UseQuery } from "#schemas";

/** Where part of a cell's value lies in the file, whose quotation marks shift it. */
export function rangeInCell(table: Table, row: Row, column: number, { from, to }: Range): Range {
  const start = cellRange(table, row, column).from;
  const before = row.cells[column]!.slice(0, from);
  const shift = table.text[start] === '"' ? before.split('"').length : 0;
  return { from: start + from + shift, to: start + to + shift };
}

function cellsNaming(table: Table, headings: readonly string[], id: string): Range[] {
  const column = table.columns.findIndex((heading) => headings.includes(foldName(heading)));
  return table.rows.flatMap((row) => {
    const cell = row.cells[column] ?? "";
    const name = cell.trim();
    if (foldName(name) !== id) return [];
    const from = cell.indexOf(name);
    return rangeInCell(table, row, column, { from, to: from + name.length });
  });
}

function usesInPoolTable(text: string, { kind, id, inFormula }: UseQuery): Range[] {
  const table = parseTable(text, NODE_COLUMNS);
  const inConditions = (table.header?.cells ?? []).flatMap((heading, column) =>
    [...NODE_COLUMNS, "weight"].includes(foldName(heading.trim()))
      ? []
      : inFormula(heading).map((range) => rangeInCell(table, table.header!, column, range)),
  );
  return [...inConditions, ...(kind === "scene" ? cellsNaming(table, NODE_COLUMNS, id) : [])];
}

export function usesInTables(query: UseQuery): NameUse[] {
  const { kind, id, files, program } = query;
  const pools = new Set(program.pools.map((pool) => pool.id));
  const inColumn = (text: string, column: string): Range[] =>
    cellsNaming(parseTable(text, column), [column], id);

  function usesIn(file: string, text: string): Range[] {
    if (file === LAYOUT_FILE) return kind === "scene" ? inColumn(text, "node") : [];
    if (pools.has(poolOfTable(file) ?? "")) return usesInPoolTable(text, query);
    return kind === "character" && /^tables\/.+\.csv$/i.test(file) ? inColumn(text, "character") : [];
  }

  return [...files.texts].flatMap(([file, text]) =>
    usesIn(file, text).map((range): NameUse => ({ file, use: "read", ...range })),
  );
}
