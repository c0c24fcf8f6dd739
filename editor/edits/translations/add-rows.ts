import { LOCALE_COLUMNS, readLocaleFile, rowKey } from "#compiler";
import type { LocaleFile, SourceText } from "#compiler";
import { escapeFormula, foldColumn, formatRow } from "#language";
import type { Change } from "#schemas";
import { EditRefused } from "../text-edits.ts";

/** Throws if the file has rows that could not be read, since an edit might lose them. */
export function readSoundLocale(file: string, text = ""): LocaleFile {
  const locale = readLocaleFile(text);
  const error = locale.problems.find(({ severity }) => severity === "error");
  if (error) throw new EditRefused(`${file} has to be mended as text first. ${error.message}`);
  return locale;
}

/** Gives each text that has no row an empty one, after the row of the text before it. It also makes the file. */
export function addMissingRows(
  file: string,
  text: string | undefined,
  texts: readonly SourceText[],
): Change[] {
  const { table, rows } = readSoundLocale(file, text);
  const columns = table.header ? table.columns.map(foldColumn) : LOCALE_COLUMNS;
  const after = (end: number): number => Math.min(end + 1, table.text.length);
  let at = after(table.header?.to ?? Infinity);
  const inserts = new Map(table.header ? [] : [[at, `${formatRow(columns)}\n`]]);
  for (const { id, source } of texts) {
    const known = rows.get(rowKey(id));
    if (known) {
      at = after(known.row.to);
      continue;
    }
    const filled = new Map(Object.entries({ id, source }));
    const cells = columns.map((column) => escapeFormula(filled.get(column) ?? ""));
    const start = inserts.get(at) ?? (table.text[at - 1] === "\n" ? "" : "\n");
    inserts.set(at, `${start}${formatRow(cells, table.delimiter)}\n`);
  }
  if (text === undefined) return [{ kind: "create", file, text: inserts.get(0)! }];
  return [...inserts].map(([from, insert]) => ({ kind: "edit", file, from, to: from, insert }));
}
