import { strFromU8, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { rowsToCsv } from "./read-json.ts";

const MAX_UNPACKED_BYTES = 200_000_000;

function toCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // Excel shows 15 digits, and stores the error of its arithmetic in the rest.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "string" || typeof value === "boolean" ? String(value) : "";
}

/** The library reads a cell such as #DIV/0! as empty, which would pass for a value that was left out. */
function findErrorCell(worksheets: Uint8Array[]): string | undefined {
  const cell = worksheets
    .map((xml) => /<(?:\w+:)?c [^<>]*\bt="e"[^<>]*>/.exec(strFromU8(xml))?.[0])
    .find(Boolean);
  return cell && (/\br="(\w+)"/.exec(cell)?.[1] ?? "without an address");
}

/** Each worksheet's name, and its cells as a CSV. */
export async function xlsxToCsv(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  let unpacked = 0;
  let refusal: string;
  try {
    const worksheets = unzipSync(bytes, {
      filter({ name, originalSize }) {
        unpacked += originalSize;
        return unpacked <= MAX_UNPACKED_BYTES && name.startsWith("xl/worksheets/");
      },
    });
    const errorCell = findErrorCell(Object.values(worksheets));
    if (!errorCell && unpacked <= MAX_UNPACKED_BYTES) {
      const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
      return sheets.map(({ sheet, data }) => ({
        name: sheet,
        text: rowsToCsv(data.map((row) => row.map(toCell))),
      }));
    }
    refusal = errorCell
      ? `The formula in cell ${errorCell} gives an error.`
      : "It unpacks to more than 200 MB.";
  } catch {
    refusal = 'It is not a workbook that can be read. Save it again as "Excel Workbook (.xlsx)".';
  }
  throw new Error(refusal);
}
