import { create } from "zustand";
import {
  addMissingRows,
  assertImportable,
  describeImport,
  exportTranslations,
  planTranslationImport,
  readSoundLocale,
  readTranslations,
  translatorRows,
} from "#edits";
import { localeFile, localesIn, messageOf } from "#schemas";
import { fileNameFor } from "#workspace";
import { chooseFiles, download, prompt, toast } from "../kit/index.ts";
import { applyGesture, getProject, getSnapshot, showPanel } from "../state/index.ts";
import { languageFrom } from "./languages.ts";

export interface Locale {
  language: string;
  file: string;
}

/** The file that the view shows. It is no selection, which would take the script and the inspector off their scene. */
export const useChosenLocale = create<string | undefined>(() => undefined);

/** Rows name their lines by id, so strings.csv has to hold those ids from then on. */
async function recordIds(): Promise<void> {
  const { workspace, pipeline } = getProject();
  if (!workspace.canEdit) return;
  const { version } = pipeline;
  const changes = await pipeline.ask("recordIds", undefined);
  if (pipeline.version !== version) return recordIds();
  if (changes.length > 0) workspace.apply(changes, { undoable: false });
}

export async function addRows(file: string): Promise<void> {
  await recordIds();
  await applyGesture(async ({ files }) =>
    addMissingRows(file, files.texts.get(file), await getProject().pipeline.ask("sourceTexts", undefined)),
  );
}

export async function addLanguage(): Promise<void> {
  const known = localesIn(getProject().workspace.files());
  const answer = await prompt({
    title: "Add a language",
    message: "Lines that you leave untranslated play as they are written.",
    label: "Language",
    placeholder: "Spanish, Japanese, pt-BR…",
    action: "Add",
    validate(written) {
      const language = languageFrom(written);
      if (!language)
        return `No language is called "${written}". Try its name in English, or a tag such as pt-BR.`;
      return known.has(language) ? "The project has that language already." : undefined;
    },
  });
  if (!answer) return;
  const file = localeFile(languageFrom(answer)!);
  await addRows(file);
  useChosenLocale.setState(file, true);
  showPanel("translations");
}

export async function exportLocale({ language, file }: Locale, ending: string): Promise<void> {
  await recordIds();
  const { workspace, pipeline } = getProject();
  const texts = await pipeline.ask("sourceTexts", undefined);
  const snapshot = getSnapshot();
  const { title, language: from } = snapshot.program;
  const rows = translatorRows(snapshot, texts, readSoundLocale(file, workspace.text(file)));
  const name = `${fileNameFor(title)}-${language}.${ending}`;
  download(name, await exportTranslations(name, rows, { from, to: language }));
}

export async function importLocale({ language, file }: Locale): Promise<void> {
  const [chosen] = await chooseFiles({ accept: ".csv,.tsv,.txt,.xlsx,.xlf,.xliff" });
  if (!chosen) return;
  let summary = "";
  try {
    assertImportable(chosen.size);
    const incoming = await readTranslations(
      chosen.name,
      new Uint8Array(await chosen.arrayBuffer()),
      language,
    );
    await recordIds();
    await applyGesture(async ({ files }) => {
      const texts = await getProject().pipeline.ask("sourceTexts", undefined);
      const plan = planTranslationImport(file, files.texts.get(file), texts, incoming);
      summary = describeImport(plan);
      return plan.changes;
    });
  } catch (error) {
    throw new Error(`${chosen.name}: ${messageOf(error)} Nothing was changed.`, { cause: error });
  }
  toast(summary, { tone: "success" });
}
