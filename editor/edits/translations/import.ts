import { LOCALE_COLUMNS, rowKey } from "#compiler";
import type { SourceText } from "#compiler";
import { escapeFormula } from "#language";
import type { Change } from "#schemas";
import { setCells } from "../table.ts";
import type { CellEdit } from "../table.ts";
import { readSoundLocale } from "./add-rows.ts";

export interface IncomingRow {
  id: string;
  /** What the translator saw. Empty if the file does not say. */
  source: string;
  translation: string;
  /** The translator says that it fits that source, even if its words are as before. */
  isChecked: boolean;
}

export interface TranslationImport {
  changes: Change[];
  added: number;
  updated: number;
  unchanged: number;
  /** Ids that the story does not have. Their rows are kept, in case their lines come back. */
  unknown: string[];
}

/** Saving as plain "CSV" in Excel turns each letter that the computer's code page lacks into "?". */
function hasLostLetters({ source, translation }: IncomingRow, earlier = ""): boolean {
  if (!translation.includes("?") || translation === earlier) return false;
  if (earlier.replaceAll(/\P{ASCII}/gu, "?") === translation) return true;
  return translation.includes("????") && !/\p{L}/u.test(translation) && /\p{L}/u.test(source);
}

/** Finds a row's text by its id or, should a spreadsheet have spoilt that, by a source that only one text has. */
function createMatcher(
  texts: readonly SourceText[],
  incoming: readonly IncomingRow[],
): (row: IncomingRow) => SourceText | undefined {
  const byId = new Map(texts.map((text) => [rowKey(text.id), text]));
  const named = new Set(incoming.map(({ id }) => rowKey(id)));
  const bySource = new Map<string, SourceText | undefined>();
  for (const text of texts) {
    if (!named.has(rowKey(text.id))) bySource.set(text.source, bySource.has(text.source) ? undefined : text);
  }
  return ({ id, source }) => {
    const text = byId.get(rowKey(id)) ?? bySource.get(source);
    if (text === bySource.get(source)) bySource.delete(source);
    return text;
  };
}

/** Merges a translator's rows into a locale. An empty translation clears nothing. */
export function planTranslationImport(
  file: string,
  text: string | undefined,
  texts: readonly SourceText[],
  incoming: readonly IncomingRow[],
): TranslationImport {
  const { table, rows } = readSoundLocale(file, text);
  const indexes = new Map(table.rows.map((row, index) => [row, index]));
  const match = createMatcher(texts, incoming);
  const plan: TranslationImport = { changes: [], added: 0, updated: 0, unchanged: 0, unknown: [] };
  const edits: CellEdit[] = [];
  let end = table.rows.length;
  if (incoming.length === 0) throw new Error("It has no rows.");
  for (const row of incoming.filter(({ translation }) => translation !== "")) {
    const found = match(row);
    const id = found?.id ?? row.id;
    const known = rows.get(rowKey(id));
    const source = row.source || (found?.source ?? "");
    if (hasLostLetters(row, known?.translation))
      throw new Error(
        `The letters of "${id}" have turned into question marks. Save it as "CSV UTF-8" or as .xlsx.`,
      );
    if (!found) plan.unknown.push(id);
    const confirms = row.isChecked && source === found?.source && source !== known?.source;
    if (known?.translation === row.translation && !confirms) {
      plan.unchanged++;
      continue;
    }
    plan[known?.translation ? "updated" : "added"]++;
    const index = known ? indexes.get(known.row)! : end++;
    for (const [column, value] of Object.entries({ id, source, translation: row.translation }))
      edits.push({ row: index, column, value: escapeFormula(value) });
  }
  const changes = setCells(file, table, edits, LOCALE_COLUMNS);
  const written = changes.map((change) => (change.kind === "edit" ? change.insert : "")).join("");
  return { ...plan, changes: text === undefined ? [{ kind: "create", file, text: written }] : changes };
}

export function describeImport({ added, updated, unchanged, unknown }: TranslationImport): string {
  const counts = `${added} added, ${updated} updated, ${unchanged} unchanged.`;
  if (unknown.length === 0) return counts;
  const some = unknown.slice(0, 5).join(", ") + (unknown.length > 5 ? ` and ${unknown.length - 5} more` : "");
  return `${counts} Kept, but not in the story: ${some}.`;
}
