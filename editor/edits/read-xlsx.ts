import { strFromU8, unzipSync } from "fflate";
import { LimitError } from "#schemas";

const MAX_UNPACKED_BYTES = 200_000_000;
const MAX_CELLS = 2_000_000;

function toCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // Excel shows 15 digits, and stores the error of its arithmetic in the rest.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "string" || typeof value === "boolean" ? String(value) : "";
}

/** The library reads a cell such as #DIV/0! as empty, which would pass for a value that was left out. */
function findErrorCell(worksheets: string[]): string | undefined {
  const cell = worksheets.map((xml) => /<(?:\w+:)?c [^<>]*\bt="e"[^<>]*>/.exec(xml)?.[0]).find(Boolean);
  return cell && (/\br="(\w+)"/.exec(cell)?.[1] ?? "without an address");
}

function columnNumber(letters: string): number {
  return letters.split("").reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

/** The library fills the whole rectangle from A1 to the farthest cell, so one stray cell can cost gigabytes. */
function checkExtent(worksheets: string[]): void {
  const tooMany = `more than ${MAX_CELLS.toLocaleString("en")} cells`;
  let earlier = 0;
  for (const xml of worksheets) {
    let [rows, columns, count] = [0, 0, 0];
    for (const [tag] of xml.matchAll(/<(?:\w+:)?c(?:\s[^<>]*)?>/g)) {
      if (earlier + ++count > MAX_CELLS) throw new LimitError(`It has ${tooMany}.`);
      const address = tag.endsWith("/>") ? null : /\br=["']([A-Z]+)(\d+)/.exec(tag);
      if (!address) continue;
      columns = Math.max(columns, columnNumber(address[1]!));
      rows = Math.max(rows, Number(address[2]));
      if (earlier + rows * columns > MAX_CELLS)
        throw new LimitError(`With cell ${address[1]}${address[2]}, it spans ${tooMany}.`);
    }
    earlier += Math.max(count, rows * columns);
  }
}

function unpackWorksheets(bytes: Uint8Array): string[] {
  let unpacked = 0;
  const worksheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw new LimitError("It unpacks to more than 200 MB.");
      return name.startsWith("xl/worksheets/");
    },
  });
  return Object.values(worksheets).map((xml) => strFromU8(xml));
}

/** Each worksheet's name, and its cells. The library loads when it is first needed. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: string[][] }[]> {
  const { default: readXlsxFile } = await import("read-excel-file/universal");
  let errorCell: string | undefined;
  try {
    const worksheets = unpackWorksheets(bytes);
    checkExtent(worksheets);
    errorCell = findErrorCell(worksheets);
    if (!errorCell) {
      const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
      return sheets.map(({ sheet, data }) => ({
        name: sheet,
        rows: data.map((row) => row.map(toCell)),
      }));
    }
  } catch (error) {
    if (error instanceof LimitError) throw error;
    throw new Error('It is not a workbook that can be read. Save it again as "Excel Workbook (.xlsx)".', {
      cause: error,
    });
  }
  throw new Error(`The formula in cell ${errorCell} gives an error.`);
}
