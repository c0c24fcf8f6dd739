import { replaceUses } from "#edits";
import { formatRow } from "#language";
import { foldName, isName } from "#schemas";
import type { Change } from "#schemas";
import { applyGesture, chooseFiles, confirm, download, getProject, getSnapshot, prompt, toast } from "#ui";
import {
  COMBOS_FILE,
  RULES_FILE,
  STARTER_FILE,
  TASTES_FILE,
  BAD_PACK_NAME,
  isPackName,
  packOf,
  spellPath,
} from "../lexicon/files.ts";
import type { Texts } from "../lexicon/files.ts";
import { addTag, removeTag, renameTag, tagNameProblem } from "../lexicon/tag-edits.ts";
import { DEFAULT_RULES } from "../scoring/index.ts";
import { exportFile, wordsToExport } from "../transfer/export.ts";
import type { ExportFormat } from "../transfer/export.ts";
import { newSheetText } from "../transfer/plan-import.ts";
import { chooseSheet } from "./chosen-sheet.ts";
import { showImport } from "./import-dialog.tsx";
import { getLexicon } from "./use-lexicon.ts";

const listedTags = (): string[] => getSnapshot().declarations.settings.tags ?? [];

function changeTags(plan: (texts: Texts, tags: string[]) => Change[]): Promise<void> {
  return applyGesture(({ files }) => plan(files.texts, listedTags()));
}

export async function askToAddTag(): Promise<void> {
  const name = await prompt({
    title: "Add a tag",
    message: "Every word gets a column for it, from 0 to 1, and every character a weight.",
    action: "Add",
    label: "Name",
    validate: (answer) => tagNameProblem(answer, listedTags()),
  });
  if (name) await changeTags((texts, tags) => addTag(texts, tags, name));
}

export async function askToRenameTag(tag: string): Promise<void> {
  const others = listedTags().filter((other) => other !== tag);
  const validate = (answer: string): string | undefined => tagNameProblem(answer, others);
  const name = await prompt({
    title: "Rename the tag",
    action: "Rename",
    label: "Name",
    value: tag,
    validate,
  });
  if (!name) return;
  await applyGesture(async ({ files }) => {
    const elsewhere = await getProject().pipeline.ask("findUses", { kind: "tag", id: foldName(tag) });
    return [...renameTag(files.texts, listedTags(), tag, name), ...replaceUses(files, elsewhere, name)];
  });
}

export async function askToRemoveTag(tag: string): Promise<void> {
  const message = "Its column goes from every word pack and from the tastes. Undo brings it back.";
  const isSure = await confirm({
    title: `Delete the tag "${tag}"?`,
    message,
    action: "Delete",
    danger: true,
  });
  if (isSure) await changeTags((texts, tags) => removeTag(texts, tags, tag));
}

function isTaken(path: string): boolean {
  const { texts, unreadable = new Map<string, string>() } = getProject().workspace.files();
  return [texts, unreadable].some((files) => files.has(spellPath(files, path)));
}

function createSheet(file: string, text: string): void {
  if (isTaken(file)) throw new Error(`${file} is there already.`);
  getProject().workspace.apply([{ kind: "create", file, text }]);
  chooseSheet(file);
}

export async function askToAddPack(): Promise<void> {
  function validate(name: string): string | undefined {
    if (!isPackName(name)) return BAD_PACK_NAME;
    return isTaken(`words/${name}.csv`) ? `There is a pack "${name}" already.` : undefined;
  }
  const value = getLexicon().sheets.length === 0 ? "core" : "";
  const message = "A pack is a sheet of words. A puzzle can draw on some packs or on all.";
  const name = await prompt({
    title: "Add a word pack",
    message,
    action: "Add",
    label: "Name",
    value,
    validate,
  });
  if (name) createSheet(`words/${name}.csv`, newSheetText(getLexicon().tags));
}

export async function startWithWords(): Promise<void> {
  const { addStarterWords } = await import("../lexicon/starter.ts");
  if (isTaken(STARTER_FILE)) throw new Error(`The starter words are in ${STARTER_FILE} already.`);
  const cast = getSnapshot().program.cast.flatMap(({ id, player }) => (player ? [] : id));
  await applyGesture(({ files }) => addStarterWords(files.texts, getLexicon(), listedTags(), cast));
  chooseSheet(STARTER_FILE);
  toast("The starter words are added, with tastes for your cast. Tune both under Words.");
}

/** Starts one of the tables that scoring reads, or else a table of a pool's weights. */
export function addTable(file: string): void {
  const { program } = getSnapshot();
  const cast = program.cast.map(({ id }) => id);
  const header = ["character", ...listedTags(), "loves", "hates"];
  const pool = program.pools.find(({ id }) => `tables/${id}.csv` === foldName(file));
  const starts: Record<string, (string | number)[][]> = {
    [TASTES_FILE]: [header, ...cast.map((id) => header.map((_, index) => (index === 0 ? id : "")))],
    [COMBOS_FILE]: [["name", "kind", "of", "at_least", "everyone", ...cast, "hint"]],
    [RULES_FILE]: [["setting", "value"], ...Object.entries(DEFAULT_RULES)],
  };
  const rows = starts[foldName(file)] ?? [pool ? ["node", "weight"] : ["name", "value"]];
  createSheet(file, rows.map((row) => `${formatRow(row)}\n`).join(""));
}

export async function askToAddTable(): Promise<void> {
  function validate(name: string): string | undefined {
    if (!isName(name)) return "A table's name has letters, digits and _, and does not start with a digit.";
    return isTaken(`tables/${name}.csv`) ? `There is a table "${name}" already.` : undefined;
  }
  const message = "A table with the name of a pool gives that pool's weights.";
  const name = await prompt({ title: "Add a table", message, action: "Add", label: "Name", validate });
  if (name) addTable(`tables/${name}.csv`);
}

export async function importWords(pack?: string): Promise<void> {
  const [file] = await chooseFiles({ accept: ".csv,.tsv,.txt,.xlsx,.json" });
  if (file) await showImport(file, pack);
}

/** One pack's file, or else all of them. */
export async function exportWords(format: ExportFormat, file?: string): Promise<void> {
  const lexicon = getLexicon();
  const words = wordsToExport(lexicon, file === undefined ? undefined : [file]);
  download(`${file ? packOf(file) : "words"}.${format}`, await exportFile(words, lexicon.tags, format));
}
