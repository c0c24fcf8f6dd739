import { readNumber } from "./table.ts";

/** Apostrophes count too, so that escaping can always be undone. */
const FORMULA = /^'*\s*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20]|^'*[\t\r]/;

/** Keeps another spreadsheet from running a cell as a formula, by the apostrophe that marks text there. */
export function escapeFormula(cell: string): string {
  return FORMULA.test(cell) && readNumber(cell, ";") === undefined ? `'${cell}` : cell;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
