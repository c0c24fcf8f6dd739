import { extname } from "node:path";
import { EXPORT_FORMATS, exportFile, exportText, isWordSheet, toJsonWord, wordsToExport } from "#poetry";
import { causeOf } from "../server/file-errors.ts";
import { realRelative } from "../server/paths.ts";
import { writeAtomically } from "../server/write-file.ts";
import { count, printJson, printable } from "./report.ts";
import { loadLexicon } from "./words-project.ts";

export async function exportCommand(
  folder: string,
  { out, json }: { out?: string; json?: boolean },
): Promise<void> {
  const { lexicon } = await loadLexicon(folder, isWordSheet);
  const words = wordsToExport(lexicon);
  if (out !== undefined) {
    const format = EXPORT_FORMATS.find((name) => extname(out).toLowerCase() === `.${name}`);
    if (!format) throw new Error("--out takes a file that ends in .csv, .tsv, .xlsx or .json.");
    if (/^(words|tables)\//i.test(realRelative(folder, out))) {
      throw new Error("--out is among the project's own sheets. Choose another place.");
    }
    const bytes = new Uint8Array(await (await exportFile(words, lexicon.tags, format)).arrayBuffer());
    try {
      writeAtomically(out, bytes);
    } catch (error) {
      throw new Error(`${out} could not be written. ${causeOf(error)}`, { cause: error });
    }
  }
  if (json) return printJson({ words: words.map(toJsonWord) });
  if (out !== undefined) return console.log(`Wrote ${count(words.length, "word")} to ${out}.`);
  const text = exportText(words, lexicon.tags, "csv");
  process.stdout.write(process.stdout.isTTY ? printable(text) : text);
}
