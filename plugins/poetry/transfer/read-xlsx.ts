import { unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { rowsToCsv } from "./read-json.ts";

const MAX_UNPACKED_BYTES = 200_000_000;

function toCell(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // Excel shows 15 digits, and stores the error of its arithmetic in the rest.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "string" || typeof value === "boolean" ? String(value) : "";
}

/** Each worksheet's name, and its cells as a CSV. */
export async function xlsxToCsv(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  let unpacked = 0;
  let sheets: Awaited<ReturnType<typeof readXlsxFile<number>>> = [];
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        return false;
      },
    });
    if (unpacked <= MAX_UNPACKED_BYTES) sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw new Error('It is not a workbook that can be read. Save it again as "Excel Workbook (.xlsx)".', {
      cause: error,
    });
  }
  if (unpacked > MAX_UNPACKED_BYTES) throw new Error("It unpacks to more than 200 MB.");
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: rowsToCsv(data.map((row) => row.map(toCell))),
  }));
}
