import { foldColumn, problem, readRecords, schema, toHalfWidth } from "#language";
import type { JsonSchema, Problem, Row, Table } from "#language";
import { foldName } from "#schemas";
import wordRowSchema from "../formats/json/word-row.schema.json";
import type { WordRow } from "../formats/rows.ts";
import { PARTS_OF_SPEECH, WORD_FLAGS } from "../scoring/index.ts";
import type { PartOfSpeech, Word } from "../scoring/index.ts";
import { cellOf, notOneOf, numbersOf, splitList, withColumns } from "./cells.ts";
import type { Read } from "./cells.ts";
import { stressMismatch } from "./diagnostics.ts";

/** The columns of a new sheet, before its tags. */
export const WORD_COLUMNS = ["text", "pos", "syllables", "stress", "rhyme", "categories", "flags"];

/** Whether a word sheet has a use of its own for this heading, so that no tag can have it. */
export function isWordColumn(name: string): boolean {
  return [...WORD_COLUMNS, "notes", "pack"].includes(foldColumn(name));
}

export function wordSchema(tags: readonly string[]): JsonSchema {
  return withColumns(wordRowSchema, tags);
}

/** Two words are the same when this is. */
export function wordKey(text: string): string {
  return foldName(text.normalize("NFKC").trim().replaceAll(/\s+/g, " ").replaceAll("\u2019", "'"));
}

function toPartOfSpeech(cell = ""): PartOfSpeech | undefined {
  const start = toHalfWidth(cell).toLowerCase().replace(/\.$/, "");
  const matches = PARTS_OF_SPEECH.filter((name) => name.startsWith(start));
  return matches.length === 1 ? matches[0] : undefined;
}

export function toWord(record: WordRow, tags: readonly string[]): Word {
  const flags = splitList(record.flags);
  // A spreadsheet takes the stress "01" for the number 1.
  const stress = record.stress?.padStart(record.syllables ?? 0, "0");
  return {
    text: record.text,
    pos: toPartOfSpeech(record.pos),
    syllables: record.syllables ?? stress?.length,
    stress,
    rhyme: record.rhyme?.toUpperCase(),
    categories: splitList(record.categories),
    flags: WORD_FLAGS.filter((flag) => flags.includes(flag)),
    tags: numbersOf(record, tags),
  };
}

/** A word's value in a column, as a sheet holds it. */
export function cellOfWord(word: Word, column: string): string {
  if (column === "categories" || column === "flags") return word[column].join(" ");
  const fields: Record<string, unknown> = WORD_COLUMNS.includes(column) ? { ...word } : word.tags;
  return String((fields[column] as string | number | undefined) ?? "");
}

export function isCodeFence({ text }: Word): boolean {
  return text.startsWith("```");
}

function problemsOf(table: Table, row: Row, record: WordRow, word: Word): Problem[] {
  const problems = splitList(record.flags)
    .filter((flag) => !word.flags.some((known) => known === flag))
    .map((flag) => notOneOf(table, cellOf(table, row, "flags"), flag, WORD_FLAGS));
  if (record.pos && !word.pos)
    problems.push(notOneOf(table, cellOf(table, row, "pos"), record.pos, PARTS_OF_SPEECH));
  if (isCodeFence(word))
    problems.push(
      problem(
        schema("This is a code fence from Markdown, and no word. Delete its row."),
        cellOf(table, row, "text"),
      ),
    );
  const { stress, syllables } = word;
  if (stress && syllables && stress.length > syllables) {
    problems.push(problem(stressMismatch({ stress, syllables }), cellOf(table, row, "stress")));
  }
  return problems;
}

export interface WordEntry {
  word: Word;
  key: string;
  row: Row;
}

/** The words of a table's valid rows. `known` holds the faultless rows of earlier versions, by their cells. */
export function readWords(
  table: Table,
  rowSchema: JsonSchema,
  tags: readonly string[],
  known = new WeakMap<string[], Omit<WordEntry, "row">>(),
): Read<WordEntry[]> {
  const rows = table.rows.filter(({ cells }) => !known.has(cells));
  const { records, problems } = readRecords<WordRow>({ ...table, rows }, rowSchema);
  const flawed: typeof known = new WeakMap();
  for (const { value, row } of records) {
    const word = toWord(value, tags);
    const found = problemsOf(table, row, value, word);
    problems.push(...found);
    (found.length > 0 ? flawed : known).set(row.cells, { word, key: wordKey(word.text) });
  }
  const entries: WordEntry[] = [];
  for (const row of table.rows) {
    const entry = known.get(row.cells) ?? flawed.get(row.cells);
    if (entry) entries.push({ word: entry.word, key: entry.key, row });
  }
  return { value: entries, problems };
}

/** Gives a function that spells each name as it was first spelt, so that a slip of case does not part two rows. */
export function createSpeller(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    if (!spellings.has(wordKey(name))) spellings.set(wordKey(name), name);
    return spellings.get(wordKey(name))!;
  };
}
