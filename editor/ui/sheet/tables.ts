import { parseTable, reparseTable } from "#language";
import type { Table } from "#language";
import { getProject } from "../state/index.ts";

const latest = new Map<string, Table>();

/** A file of the open project as a table, as it is at this moment. Only rows that changed are read again. */
export function currentTable(file: string, key?: string): Table {
  const text = getProject().workspace.text(file) ?? "";
  const id = `${key} ${file}`;
  let table = reparseTable(latest.get(id), text, key);
  // Without its key column a table is still shown, so that the heading can be put right.
  if (!table.header && key) table = parseTable(text);
  latest.set(id, table);
  return table;
}
