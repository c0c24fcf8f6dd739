import { existsSync } from "node:fs";
import { sourceTexts } from "#compiler";
import { exportTranslations, progressOf, readSoundLocale, translatorRows } from "#edits";
import { STRINGS_FILE, LAYOUT_FILE } from "#schemas";
import { causeOf } from "../server/file-errors.ts";
import { realRelative } from "../server/paths.ts";
import { writeAtomically } from "../server/write-file.ts";
import { count, printJson } from "./report.ts";
import { openLocale } from "./strings-project.ts";

function isProjectFile(folder: string, out: string): boolean {
  const path = realRelative(folder, out).toLowerCase();
  return (
    [STRINGS_FILE, LAYOUT_FILE].includes(path) ||
    /^(words|tables)\//.test(path) ||
    (path.startsWith("locales/") && existsSync(out))
  );
}

export async function exportCommand(
  folder: string,
  { locale, out, json }: { locale: string; out: string; json?: boolean },
): Promise<void> {
  if (isProjectFile(folder, out))
    throw new Error("--out is among the project's own sheets. Choose another place.");
  const { project, language, file, write } = await openLocale(folder, locale);
  const texts = sourceTexts(project);
  const translated = readSoundLocale(file, project.files.texts.get(file));
  const rows = translatorRows(project, texts, translated);
  const content = await exportTranslations(out, rows, { from: project.program.language, to: language });
  try {
    writeAtomically(out, new Uint8Array(await content.arrayBuffer()));
  } catch (error) {
    throw new Error(`${out} could not be written. ${causeOf(error)}`, { cause: error });
  }
  write([]);
  const progress = progressOf(texts, translated);
  if (json) return printJson({ locale: language, rows: rows.length, ...progress });
  console.log(
    `Wrote ${count(rows.length, "row")} to ${out}: ${progress.new} new, ${progress.stale} stale, ${progress.done} done.`,
  );
}
