import { columnIndex, formatRow, escapeFormula } from "#language";
import { packOf } from "../lexicon/files.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { WORD_COLUMNS, cellOfWord } from "../lexicon/words.ts";
import type { Word } from "../scoring/index.ts";

export const EXPORT_FORMATS = ["csv", "tsv", "xlsx", "json"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportedWord {
  word: Word;
  pack: string;
  notes: string;
}

/** Each word once, from all sheets or from the given ones. Throws if that would leave out a row with an error. */
export function wordsToExport(lexicon: Lexicon, files?: readonly string[]): ExportedWord[] {
  const sheets = lexicon.sheets.filter(({ file }) => !files || files.includes(file));
  const error = lexicon.diagnostics.find(
    ({ severity, file }) => severity === "error" && sheets.some((sheet) => sheet.file === file),
  );
  if (error) throw new Error(`Mend ${error.file}, line ${error.line}, first. ${error.message}`);
  const seen = new Set<string>();
  return sheets.flatMap(({ file, table, entries }) => {
    const notes = columnIndex(table, "notes");
    return entries
      .filter(({ key }) => !seen.has(key) && seen.add(key))
      .map(({ word, row }) => ({ word, pack: packOf(file), notes: row.cells[notes]?.trim() ?? "" }));
  });
}

export function toJsonWord({ word, pack, notes }: ExportedWord): object {
  const { text, syllables, pos, tags, categories, rhyme, stress, flags } = word;
  return {
    text,
    syllables,
    pos,
    tags,
    categories,
    rhymeGroup: rhyme,
    stressPattern: stress,
    flags,
    pack,
    notes: notes || undefined,
  };
}

/** A header, then a row for each word. Only counts and tags are numbers: a stress of "01" stays text. */
function toRows(words: readonly ExportedWord[], tags: readonly string[]): (string | number)[][] {
  const hasNotes = words.some(({ notes }) => notes !== "");
  const rows = words.map(({ word, pack, notes }) => [
    ...WORD_COLUMNS.map((column) =>
      column === "syllables" ? (word.syllables ?? "") : cellOfWord(word, column),
    ),
    ...tags.map((tag) => word.tags[tag]!),
    pack,
    ...(hasNotes ? [notes] : []),
  ]);
  const header = [...WORD_COLUMNS, ...tags, "pack", ...(hasNotes ? ["notes"] : [])];
  return [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "string" ? escapeFormula(cell) : cell)),
  );
}

export function exportText(
  words: readonly ExportedWord[],
  tags: readonly string[],
  format: Exclude<ExportFormat, "xlsx">,
): string {
  if (format === "json")
    return `[\n${words.map((word) => `  ${JSON.stringify(toJsonWord(word))}`).join(",\n")}\n]\n`;
  return toRows(words, tags)
    .map((row) => `${formatRow(row, format === "tsv" ? "\t" : ",")}\n`)
    .join("");
}

export async function exportFile(
  words: readonly ExportedWord[],
  tags: readonly string[],
  format: ExportFormat,
): Promise<Blob> {
  if (format === "xlsx") {
    const { default: writeXlsxFile } = await import("write-excel-file/universal");
    const rows = toRows(words, tags).map((row) => row.map((cell) => (cell === "" ? null : cell)));
    return writeXlsxFile(rows, { sheet: "Words", stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob();
  }
  // Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
  return new Blob([format === "json" ? "" : "\uFEFF", exportText(words, tags, format)]);
}
