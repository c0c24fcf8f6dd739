import { setCells } from "#edits";
import type { CellEdit } from "#edits";
import { columnIndex, formatRow, parseTable } from "#language";
import type { Table } from "#language";
import { LimitError } from "#schemas";
import type { Change, ProjectFiles } from "#schemas";
import { loadWordFacts, missingFacts } from "../dictionary/load.ts";
import { packOf, spellPath } from "../lexicon/files.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { MAX_ROWS, TOO_MANY_ROWS } from "../lexicon/word-sheets.ts";
import { WORD_COLUMNS, cellOfWord, wordKey } from "../lexicon/words.ts";
import type { Word } from "../scoring/index.ts";
import type { Incoming, IncomingWord } from "./incoming.ts";
import { onOneLine } from "./read-json.ts";

export interface ImportOptions {
  /** The pack for new words that name none. */
  pack?: string;
  /** An empty cell clears the project's value. Otherwise it leaves that value alone. */
  clearEmpty?: boolean;
}

export interface CellChange {
  column: string;
  from: string;
  to: string;
}

export interface ImportPlan {
  added: { text: string; file: string }[];
  updated: { text: string; file: string; cells: CellChange[] }[];
  unchanged: number;
  /** How many values stay although their cell in the file is empty. */
  kept: number;
  changes: Change[];
}

interface Home {
  file: string;
  table: Table;
  row: number;
  /** Missing when the row has an invalid cell. */
  word?: Word;
}

export function defaultPack({ sheets }: Lexicon): string {
  return sheets.length === 1 ? packOf(sheets[0]!.file) : "core";
}

export function newSheetText(tags: readonly string[]): string {
  return `${formatRow([...WORD_COLUMNS, ...tags])}\n`;
}

/** Invalid rows count too: an import mends such a row rather than adding its word again. */
function findHomes({ sheets }: Lexicon): Map<string, Home> {
  const homes = new Map<string, Home>();
  for (const { file, table, entries } of sheets) {
    const words = new Map(entries.map(({ row, word }) => [row, word]));
    const column = columnIndex(table, "text");
    for (const [index, row] of table.rows.entries()) {
      const key = wordKey(row.cells[column] ?? "");
      if (!homes.has(key)) homes.set(key, { file, table, row: index, word: words.get(row) });
    }
  }
  return homes;
}

/** Compares meanings, so that "0.50" does not replace "0,5", nor "Noun" "noun". */
function differences({ table, row, word }: Home, { cells }: IncomingWord): CellChange[] {
  return [...cells].flatMap(([column, to]) => {
    const from = table.rows[row]!.cells[columnIndex(table, column)]?.trim() ?? "";
    const meant = word && column !== "notes" ? cellOfWord(word, column) : onOneLine(from);
    return to === from || to === meant ? [] : [{ column, from, to }];
  });
}

/** What importing would do. Throws if a word sheet is in no state to be compared with. */
export async function planImport(
  incoming: Incoming,
  lexicon: Lexicon,
  files: ProjectFiles,
  { pack = defaultPack(lexicon), clearEmpty }: ImportOptions = {},
): Promise<ImportPlan> {
  const broken = lexicon.sheets.find(
    ({ table }) => table.problems.length > 0 || (!table.header && table.text.trim()),
  );
  const unread = broken?.file ?? [...(files.unreadable?.keys() ?? [])].find((file) => /^words\//i.test(file));
  if (unread) throw new Error(`${unread} cannot be read. Mend it first, as it may hold some of these words.`);

  const plan: ImportPlan = { added: [], updated: [], unchanged: 0, kept: 0, changes: [] };
  const homes = findHomes(lexicon);
  const drafts = new Map<string, { table: Table; edits: CellEdit[]; rows: number }>();
  function draftOf(path: string): [string, NonNullable<ReturnType<typeof drafts.get>>] {
    const file =
      [...drafts.keys()].find((known) => known.toLowerCase() === path.toLowerCase()) ??
      spellPath(files.texts, path);
    if (!drafts.has(file)) {
      const table =
        lexicon.sheets.find((sheet) => sheet.file === file)?.table ?? parseTable(newSheetText(lexicon.tags));
      if (!files.texts.has(file)) plan.changes.push({ kind: "create", file, text: table.text });
      drafts.set(file, { table, edits: [], rows: table.rows.length });
    }
    return [file, drafts.get(file)!];
  }

  const fresh: { entry: IncomingWord; edits: CellEdit[]; row: number }[] = [];
  for (const [key, entry] of incoming.words) {
    const { word } = entry;
    const home = homes.get(key);
    if (home) {
      const all = differences(home, entry);
      const cells = all.filter(({ to }) => clearEmpty || to !== "");
      plan.kept += all.length - cells.length;
      if (cells.length === 0) plan.unchanged++;
      else plan.updated.push({ text: home.word?.text ?? word.text, file: home.file, cells });
      draftOf(home.file)[1].edits.push(
        ...cells.map(({ column, to }) => ({ row: home.row, column, value: to })),
      );
      continue;
    }
    const [file, draft] = draftOf(`words/${entry.pack ?? pack}.csv`);
    if (draft.rows >= MAX_ROWS) throw new LimitError(`The new words do not fit in ${file}. ${TOO_MANY_ROWS}`);
    fresh.push({ entry, edits: draft.edits, row: draft.rows++ });
    plan.added.push({ text: word.text, file });
  }

  // Looking words up is slow, so it waits until they are known to fit.
  let lookUp: Awaited<ReturnType<typeof loadWordFacts>> | undefined;
  for (const { entry, edits, row } of fresh) {
    const { word } = entry;
    const isComplete = word.pos && word.stress && word.rhyme;
    if (!isComplete) lookUp ??= await loadWordFacts(lexicon.words.values());
    const facts = isComplete ? [] : missingFacts(word, lookUp!(word.text));
    const cells = new Map([["text", word.text], ...entry.cells, ...facts]);
    for (const [column, value] of cells) edits.push({ row, column, value });
  }
  for (const [file, { table, edits }] of drafts)
    plan.changes = plan.changes.concat(setCells(file, table, edits));
  return plan;
}

/** "2 new, 1 changed, 40 unchanged". */
export function describePlan({ added, updated, unchanged }: ImportPlan): string {
  const [fresh, changed, same] = [added.length, updated.length, unchanged].map((count) =>
    count.toLocaleString("en"),
  );
  return `${fresh} new, ${changed} changed, ${same} unchanged`;
}
