import { escapeFormula, formatRows } from "#language";
import type { TranslatorRow } from "./rows.ts";

const HEADER = ["id", "source", "translation", "status", "speaker", "context", "earlier source"];
const WIDTHS = [14, 60, 60, 8, 16, 28, 40];

function cellsOf(row: TranslatorRow): string[] {
  const { id, source, translation, status, speaker, context, earlierSource } = row;
  return [id, source, translation, status, speaker, context, earlierSource].map(escapeFormula);
}

async function writeWorkbook(table: string[][], language: string): Promise<Blob> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  // The format "@" keeps Excel from reading a typed "7:42" as a time.
  const cells = table.map((row) => row.map((value) => ({ value, type: String, format: "@", wrap: true })));
  const columns = WIDTHS.map((width) => ({ width }));
  return writeXlsxFile(cells, { sheet: language, stickyRowsCount: 1, columns }).toBlob();
}

/** A file for a translator, in the format that its name ends in. */
export async function exportTranslations(
  name: string,
  rows: readonly TranslatorRow[],
  languages: { from: string; to: string },
): Promise<Blob> {
  if (/\.xli?ff?$/i.test(name))
    return new Blob([(await import("./xliff.ts")).writeXliff(rows, languages.from, languages.to)]);
  const table = [HEADER, ...rows.map(cellsOf)];
  if (/\.xlsx$/i.test(name)) return writeWorkbook(table, languages.to);
  if (!/\.[ct]sv$/i.test(name)) throw new Error(`${name} has to end in .csv, .tsv, .xlsx or .xlf.`);
  // Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
  return new Blob(["\uFEFF", formatRows(table, /\.tsv$/i.test(name) ? "\t" : ","), "\n"]);
}
