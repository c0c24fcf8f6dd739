import { LimitError, messageOf } from "#schemas";
import { cellRange, columnIndex, foldColumn, nearest, placeProblems, problem, schema } from "#language";
import type { Problem, Row, Table } from "#language";
import { cellOf } from "../lexicon/cells.ts";
import { BAD_PACK_NAME, isPackName } from "../lexicon/files.ts";
import { WORD_COLUMNS, cellOfWord, isCodeFence, readWords, wordKey, wordSchema } from "../lexicon/words.ts";
import type { Word } from "../scoring/index.ts";
import { plainCell, readSources } from "./read-source.ts";
import type { Source } from "./read-source.ts";

export interface IncomingWord {
  word: Word;
  /** A value for each of the project's columns that the file has, `text` aside. Some may be empty. */
  cells: Map<string, string>;
  pack?: string;
}

export interface ImportProblem {
  /** Such as `line 4, column "humor"`. Empty when it is about the whole file. */
  place: string;
  message: string;
  /** The file is past a stated limit. */
  isLimit?: true;
}

export interface Incoming {
  /** By `wordKey`. */
  words: Map<string, IncomingWord>;
  /** Headings that are neither a tag nor a column of a word sheet. */
  ignored: string[];
  /** If there are any, nothing is imported. */
  problems: ImportProblem[];
}

function describe({ table, nameLine }: Source, problems: Problem[]): ImportProblem[] {
  const rows = [table.header!, ...table.rows];
  let at = 0;
  return placeProblems(problems, table.text, "").map(({ from, to, line, message }) => {
    while ((rows[at + 1]?.from ?? Infinity) <= from) at++;
    const row = rows[at]!;
    const isCell = (index: number): boolean => {
      const range = cellRange(table, row, index);
      return range.from === from && range.to === to;
    };
    const column = row === table.header ? -1 : table.columns.findIndex((_, index) => isCell(index));
    if (column < 0) return { place: nameLine(line), message };
    const value = row.cells[column]?.trim().slice(0, 40) ?? "";
    const place = `${nameLine(line)}, column "${table.columns[column]}"`;
    return {
      place,
      message: value === "" || message.includes(`"${value}"`) ? message : `${message} It is "${value}".`,
    };
  });
}

/** A heading that is a slip for a column would otherwise drop that column's values. */
function sortHeadings(table: Table, columns: string[]): { ignored: string[]; problems: Problem[] } {
  const known = new Set([...columns, "pack"].map(foldColumn));
  const absent = columns.filter((column) => columnIndex(table, column) < 0 && column.length > 5);
  const ignored: string[] = [];
  const problems: Problem[] = [];
  for (const [index, heading] of table.columns.entries()) {
    if (known.has(foldColumn(heading)) || table.rows.every(({ cells }) => !cells[index]?.trim())) continue;
    const meant =
      nearest(heading, absent) ?? absent.find((column) => foldColumn(heading).includes(foldColumn(column)));
    const cause = `No column is called "${heading}". Change the heading to "${meant}".`;
    if (meant) problems.push(problem(schema(cause), cellRange(table, table.header!, index)));
    else ignored.push(heading || `column ${index + 1}`);
  }
  return { ignored, problems };
}

/** Full-width Latin letters come from an input method that was left on. */
function tidyText(text: string): string {
  return plainCell(text)
    .replaceAll(/\s+/g, " ")
    .replaceAll(/[\uFF21-\uFF3A\uFF41-\uFF5A]/g, (letter) => letter.normalize("NFKC"))
    .normalize("NFC");
}

function addSource(source: Source, tags: readonly string[], incoming: Incoming): void {
  const { table } = source;
  const columns = [...WORD_COLUMNS, ...tags, "notes"];
  const indexes = new Map([...columns, "pack"].map((column) => [column, columnIndex(table, column)]));
  const written = (row: Row, column: string): string => plainCell(row.cells[indexes.get(column)!] ?? "");
  const present = columns.slice(1).filter((column) => indexes.get(column)! >= 0);
  const headings = sortHeadings(table, columns);
  const { value: entries, problems } = readWords(table, wordSchema(tags), tags);

  for (const { word: read, row } of entries) {
    if (isCodeFence(read)) continue;
    const word = { ...read, text: tidyText(read.text) };
    const cellIn = (column: string): string =>
      column === "notes" || written(row, column) === ""
        ? written(row, column)
        : plainCell(cellOfWord(word, column));
    const cells = new Map(present.map((column) => [column, cellIn(column)]));
    const pack = tidyText(written(row, "pack")) || undefined;
    const earlier = incoming.words.get(wordKey(word.text));
    if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(word.text) || /\p{Cc}/u.test(word.text)) {
      const cause = "A word needs a letter, a digit or an emoji, and no control characters.";
      problems.push(problem(schema(cause), cellOf(table, row, "text")));
    } else if (earlier && [...cells].some(([column, value]) => earlier.cells.get(column) !== value)) {
      const cause = `"${word.text}" is in the file twice, with different values. Keep one of the rows.`;
      problems.push(problem(schema(cause), cellOf(table, row, "text")));
    } else if (pack && !isPackName(pack)) {
      problems.push(problem(schema(BAD_PACK_NAME), cellOf(table, row, "pack")));
    } else if (!earlier) {
      incoming.words.set(wordKey(word.text), { word, cells, pack });
    }
  }
  incoming.ignored = incoming.ignored.concat(headings.ignored);
  incoming.problems = incoming.problems.concat(describe(source, headings.problems.concat(problems)));
}

/** Reads and checks the words of a CSV, TSV, xlsx or JSON file. */
export async function readIncoming(
  name: string,
  bytes: Uint8Array,
  tags: readonly string[],
): Promise<Incoming> {
  const incoming: Incoming = { words: new Map(), ignored: [], problems: [] };
  let sources: Source[];
  try {
    sources = (await readSources(name, bytes)).filter(({ table }) => table.header);
  } catch (error) {
    const problem = { place: "", message: messageOf(error) };
    return { ...incoming, problems: [error instanceof LimitError ? { ...problem, isLimit: true } : problem] };
  }
  for (const source of sources) addSource(source, tags, incoming);
  if (sources.length === 0) {
    incoming.problems.push({
      place: "",
      message: 'It has no heading "text" or "word" above a column of words.',
    });
  }
  return incoming;
}
