import { columnIndex } from "#language";
import { foldName } from "#schemas";
import { currentTable, getProject, reveal } from "#ui";
import type { Cell } from "../../balance/gaps.ts";
import { cellOf } from "../../lexicon/cells.ts";
import { spellPath } from "../../lexicon/files.ts";
import { wordKey } from "../../lexicon/words.ts";
import { getLexicon } from "../use-lexicon.ts";

export function goToFile(file: string): void {
  reveal({ file }, "balance", { focus: true });
}

export function goToCell(cell: Cell): void {
  const file = spellPath(getProject().workspace.files().texts, cell.file);
  const table = currentTable(file, cell.key);
  const key = columnIndex(table, cell.key);
  const row = table.rows.find(({ cells }) => foldName(cells[key]?.trim() ?? "") === foldName(cell.row));
  const range = row && cellOf(table, row, cell.column);
  reveal({ file, range: range && { from: range.from, to: range.to } }, "balance");
}

export function goToWord(text: string): void {
  const sheet = getLexicon().sheets.find(({ entries }) => entries.some(({ key }) => key === wordKey(text)));
  if (sheet) goToCell({ file: sheet.file, key: "text", row: text, column: "text" });
}
