import { setCells } from "#edits";
import type { CellEdit } from "#edits";
import { columnIndex } from "#language";
import { countOf, getProject, toast } from "#ui";
import { loadTagSuggester, loadWordFacts, missingFacts } from "../dictionary/load.ts";
import { wordKey } from "../lexicon/words.ts";
import { getLexicon } from "./use-lexicon.ts";

/** Fills the empty cells of new words, as an undo step of its own. Tags are suggested only where none is given. */
export async function fillInWords(file: string, texts: readonly string[]): Promise<void> {
  const [lookUp, suggest] = await Promise.all([
    loadWordFacts(getLexicon().words.values()),
    loadTagSuggester(getLexicon()),
  ]);
  // The sheet may have changed while the dictionaries were loading.
  const { sheets, tags } = getLexicon();
  const sheet = sheets.find((candidate) => candidate.file === file);
  if (!sheet) return;
  const { table } = sheet;
  const wanted = new Set(texts.map(wordKey));
  const indexes = new Map(table.rows.map((row, index) => [row, index]));
  const tagColumns = tags.map((tag) => columnIndex(table, tag));
  const edits: CellEdit[] = [];
  const notes: string[] = [];
  for (const { key, word, row } of sheet.entries.toReversed()) {
    if (!wanted.delete(key)) continue;
    const facts = lookUp(word.text);
    const isUnrated = tagColumns.every((column) => !row.cells[column]?.trim());
    const suggestion =
      isUnrated && tags.length > 0 ? suggest({ ...word, pos: word.pos ?? facts.pos }) : undefined;
    const cells = [...missingFacts(word, facts), ...Object.entries(suggestion?.tags ?? {})];
    edits.push(...cells.map(([column, value]) => ({ row: indexes.get(row)!, column, value: String(value) })));
    if (!suggestion) continue;
    const source =
      suggestion.like.length > 0
        ? `from ${suggestion.like.join(", ")}`
        : "as an average: no word here is close to it";
    notes.push(`The tags of "${word.text}" are suggested ${source}.`);
  }
  if (edits.length > 0) getProject().workspace.apply(setCells(file, table, edits));
  if (notes.length > 0)
    toast(notes.length === 1 ? notes[0]! : `The tags of ${countOf(notes.length, "word")} are suggested.`);
}

/** A word that was respelt no longer sounds as its row says. */
export async function soundOut(file: string, text: string): Promise<void> {
  const key = wordKey(text);
  const others = [...getLexicon().words].filter(([other]) => other !== key).map(([, word]) => word);
  const facts = (await loadWordFacts(others))(text);
  const sheet = getLexicon().sheets.find((candidate) => candidate.file === file);
  const entries = sheet?.entries.filter((entry) => entry.key === key) ?? [];
  if (!sheet || entries.length !== 1) return;
  const row = sheet.table.rows.indexOf(entries[0]!.row);
  const columns = (["syllables", "stress", "rhyme"] as const).filter((column) => facts[column] !== undefined);
  const changes = setCells(
    file,
    sheet.table,
    columns.map((column) => ({ row, column, value: String(facts[column]) })),
  );
  if (changes.length > 0) getProject().workspace.apply(changes);
}
