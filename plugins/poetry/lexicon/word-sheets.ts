import { limit, placeProblems, problem, reparseTable } from "#language";
import type { JsonSchema, Problem, Table } from "#language";
import type { Diagnostic } from "#schemas";
import type { Word } from "../scoring/index.ts";
import { repeatedRow, unknownColumns } from "./cells.ts";
import { wordSheetsIn } from "./files.ts";
import type { Texts } from "./files.ts";
import { readWords, wordSchema } from "./words.ts";
import type { WordEntry } from "./words.ts";

export const MAX_ROWS = 200_000;
export const TOO_MANY_ROWS = `A word sheet can have at most ${MAX_ROWS.toLocaleString("en")} rows.`;

export interface WordSheet {
  file: string;
  table: Table;
  /** Its valid rows, repeats included. */
  entries: WordEntry[];
  problems: Problem[];
}

export interface WordList {
  sheets: WordSheet[];
  /** By `wordKey`, in the order of the files. Of two rows for one word, the first counts. */
  words: Map<string, Word>;
  diagnostics: Diagnostic[];
}

function join(sheets: WordSheet[]): WordList {
  const words = new Map<string, Word>();
  const homes = new Map<string, string>();
  const diagnostics = sheets.flatMap(({ file, table, entries, problems }) => {
    const repeats: Problem[] = [];
    for (const { key, word, row } of entries) {
      const first = homes.get(key);
      if (first) {
        repeats.push(repeatedRow(table, row, "text", word.text, first));
        continue;
      }
      words.set(key, word);
      homes.set(key, file);
    }
    return placeProblems(problems.concat(repeats), table.text, file);
  });
  return { sheets, words, diagnostics };
}

/** Reads the word sheets for one list of tags. After an edit it reads only the rows that changed. */
export class WordSheets {
  readonly #tags: readonly string[];
  readonly #schema: JsonSchema;
  readonly #known = new WeakMap<string[], Omit<WordEntry, "row">>();
  #last = join([]);

  constructor(tags: readonly string[]) {
    this.#tags = tags;
    this.#schema = wordSchema(tags);
  }

  read(texts: Texts): WordList {
    const before = this.#last.sheets;
    const sheets = wordSheetsIn(texts).map((file) => this.#readSheet(file, texts.get(file)!));
    const isSame = sheets.length === before.length && sheets.every((sheet, index) => sheet === before[index]);
    if (!isSame) this.#last = join(sheets);
    return this.#last;
  }

  #readSheet(file: string, text: string): WordSheet {
    const before = this.#last.sheets.find((sheet) => sheet.file === file);
    const table = reparseTable(before?.table, text, "text");
    if (table === before?.table) return before;
    if (table.rows.length > MAX_ROWS) {
      return { file, table, entries: [], problems: [problem(limit(TOO_MANY_ROWS), table.rows[MAX_ROWS]!)] };
    }
    const { value: entries, problems } = readWords(table, this.#schema, this.#tags, this.#known);
    return { file, table, entries, problems: problems.concat(unknownColumns(table, this.#schema, "tag")) };
  }
}
