import { readWorkbook } from "#edits";
import { foldColumn, parseTable, unescapeFormula } from "#language";
import type { Table } from "#language";
import { LimitError, NOT_UTF8, TOO_MANY_LINES, decodeText, hasTooManyLines } from "#schemas";
import { jsonToCsv, rowsToCsv } from "./read-json.ts";

export const MAX_IMPORT_BYTES = 50_000_000;
export const TOO_LARGE = "It is larger than 50 MB.";

/** Other names for the columns, folded. */
const ALIASES = new Map([
  ["word", "text"],
  ["partofspeech", "pos"],
  ["stresspattern", "stress"],
  ["rhymegroup", "rhyme"],
  ["category", "categories"],
]);

/** A table of words from outside the project. */
export interface Source {
  table: Table;
  /** Names a line of the table as the file's author knows it, such as "line 4" or "word 3". */
  nameLine: (line: number) => string;
}

function toTable(text: string): Table {
  const table = parseTable(text, ["text", "word"]);
  const excess = table.problems.find(({ code }) => code === "limit");
  if (excess) throw new LimitError(excess.message);
  const folded = table.columns.map(foldColumn);
  const columns = table.columns.map((column, index) => {
    const name = ALIASES.get(folded[index]!);
    return name && !folded.includes(name) ? name : column;
  });
  return { ...table, columns };
}

/** A cell as its author meant it, without the apostrophe that an export puts before a formula's sign. */
export function plainCell(cell: string): string {
  return unescapeFormula(cell.trim());
}

/** Reads a file by its name's ending. A workbook gives each worksheet that has words. Throws the cause if it cannot. */
export async function readSources(name: string, bytes: Uint8Array): Promise<Source[]> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new LimitError(TOO_LARGE);
  if (/\.(xls|ods|numbers)$/i.test(name)) throw new Error("Save it as .xlsx or as CSV first.");
  if (/\.xls[xm]$/i.test(name)) {
    const sheets = await readWorkbook(bytes);
    return sheets.map(({ name: sheet, rows }) => ({
      table: toTable(rowsToCsv(rows)),
      nameLine: (line) => (sheets.length > 1 ? `"${sheet}", row ${line}` : `row ${line}`),
    }));
  }
  const text = decodeText(bytes);
  if (text === undefined || text.includes("\0")) throw new Error(NOT_UTF8);
  if (hasTooManyLines(text)) throw new LimitError(TOO_MANY_LINES);
  if (!/\.json$/i.test(name)) return [{ table: toTable(text), nameLine: (line) => `line ${line}` }];
  const nameLine = (line: number): string => (line === 1 ? "the fields" : `word ${line - 1}`);
  return [{ table: toTable(jsonToCsv(text)), nameLine }];
}
