import { readFileSync, statSync } from "node:fs";
import { hasErrors, sourceTexts } from "#compiler";
import { assertImportable, describeImport, planTranslationImport, readTranslations } from "#edits";
import type { TranslationImport } from "#edits";
import { LimitError } from "#schemas";
import { causeOf } from "../server/file-errors.ts";
import { diagnosticJson, formatDiagnostics, printJson, printable } from "./report.ts";
import { openLocale } from "./strings-project.ts";
import type { OpenLocale } from "./strings-project.ts";

async function planFor({ project, language, file }: OpenLocale, path: string): Promise<TranslationImport> {
  try {
    assertImportable(statSync(path).size);
    const incoming = await readTranslations(path, readFileSync(path), language);
    return planTranslationImport(file, project.files.texts.get(file), sourceTexts(project), incoming);
  } catch (error) {
    const Refusal = error instanceof LimitError ? LimitError : Error;
    throw new Refusal(`${path}: ${causeOf(error)}\nNothing was changed.`, { cause: error });
  }
}

/** A row with a broken placeholder is taken too, so that the translator's work can be mended in place. */
export async function importCommand(
  folder: string,
  path: string,
  { locale, json }: { locale: string; json?: boolean },
): Promise<void> {
  const open = await openLocale(folder, locale);
  const plan = await planFor(open, path);
  const { changes, ...counts } = plan;
  const after = open.write(changes);
  const diagnostics = after.diagnostics.filter(({ file }) => file === open.file);
  if (json) printJson({ locale: open.language, ...counts, diagnostics: diagnostics.map(diagnosticJson) });
  else
    console.log(
      `${formatDiagnostics(diagnostics, after.files)}${open.file}: ${printable(describeImport(plan))}`,
    );
  if (hasErrors(diagnostics)) process.exitCode = 1;
}
