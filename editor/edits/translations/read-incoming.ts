import { readLocaleFile } from "#compiler";
import { columnIndex, formatRows, placeProblems } from "#language";
import {
  NOT_UTF8,
  TEXT_LIMIT,
  canonicalLanguage,
  decodeText,
  LimitError,
  TOO_LARGE,
  TOO_MANY_LINES,
  hasTooManyLines,
  withUnixLineEnds,
} from "#schemas";
import { readWorkbook } from "../read-xlsx.ts";
import type { IncomingRow } from "./import.ts";

function readTable(text: string): IncomingRow[] {
  const { table, rows, problems } = readLocaleFile(text);
  const [first] = placeProblems(problems, text, "");
  if (first) throw new Error(`Line ${first.line}: ${first.message}`);
  const status = columnIndex(table, "status");
  return [...rows].map(([id, { source, translation, row }]) => ({
    id,
    source,
    translation,
    isChecked: row.cells[status]?.trim().toLowerCase() === "done",
  }));
}

async function readWorkbookRows(bytes: Uint8Array): Promise<IncomingRow[]> {
  const texts = (await readWorkbook(bytes)).map(({ rows }) => withUnixLineEnds(formatRows(rows)));
  // A translator may add a sheet of notes.
  const tables = texts.filter((text) => readLocaleFile(text).columns.translation >= 0);
  return (tables.length > 0 ? tables : texts).flatMap(readTable);
}

export function assertImportable(bytes: number): void {
  if (bytes > TEXT_LIMIT) throw new LimitError(TOO_LARGE);
}

/** Reads a translator's file by its name's ending. Throws the cause if it cannot. */
export async function readTranslations(
  name: string,
  bytes: Uint8Array,
  language: string,
): Promise<IncomingRow[]> {
  assertImportable(bytes.length);
  if (/\.(xls|ods|numbers)$/i.test(name)) throw new Error("Save it as .xlsx or as CSV first.");
  if (/\.xls[xm]$/i.test(name)) return readWorkbookRows(bytes);
  const text = decodeText(bytes);
  if (text === undefined || text.includes("\0")) throw new Error(NOT_UTF8);
  if (hasTooManyLines(text)) throw new LimitError(TOO_MANY_LINES);
  if (!/(xli?ff?|\.xml)$/i.test(name)) return readTable(text);

  const xliff = (await import("./xliff.ts")).readXliff(text);
  const written = canonicalLanguage(xliff.language ?? "") ?? language;
  if (written.split("-")[0] !== language.split("-")[0])
    throw new Error(`It is a translation into ${written}, and not into ${language}.`);
  return xliff.rows;
}
