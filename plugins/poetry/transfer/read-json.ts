import { formatRow } from "#language";
import { LINE_COUNT_LIMIT, LimitError, messageOf } from "#schemas";
import { WORD_FLAGS } from "../scoring/index.ts";

/** A word is a record, which holds a few records and lists. */
const MOST_BRACKETS = 4 * LINE_COUNT_LIMIT;
const TOO_MANY_WORDS = `It has more than ${LINE_COUNT_LIMIT.toLocaleString("en")} words.`;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function toCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string") return value;
  return Array.isArray(value) ? value.map(toCell).join(" ") : JSON.stringify(value);
}

/** One word's cells by column: its tags are spread out, and `isRare` and the like become flags. */
function flatten(word: Record<string, unknown>): Map<string, string> {
  const cells = new Map<string, string>();
  const flags: string[] = [];
  for (const [key, value] of Object.entries(word)) {
    const name = key.toLowerCase();
    const flag = WORD_FLAGS.find((known) => name === `is${known}`);
    if (name === "tags" && isRecord(value)) {
      for (const [tag, amount] of Object.entries(value)) cells.set(tag.toLowerCase(), toCell(amount));
    } else if (flag && typeof value === "boolean") {
      flags.push(value ? flag : "");
    } else {
      cells.set(name, toCell(value));
    }
  }
  if (flags.length > 0) cells.set("flags", [cells.get("flags") ?? "", ...flags].join(" "));
  return cells;
}

function parseJson(text: string): unknown {
  if (text.split(/[{[]/, MOST_BRACKETS + 1).length > MOST_BRACKETS) throw new LimitError(TOO_MANY_WORDS);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not JSON. ${messageOf(error).replaceAll(/\s+/g, " ")}.`, { cause: error });
  }
}

/** Turns a list of words, or `{"words": […]}`, into a CSV with one line for each word. */
export function jsonToCsv(text: string): string {
  const value: unknown = parseJson(text);
  const list = isRecord(value)
    ? Object.entries(value).find(([key]) => key.toLowerCase() === "words")?.[1]
    : value;
  if (!Array.isArray(list)) throw new Error('It has to hold a list of words, such as [{"text": "shadow"}].');
  if (list.length > LINE_COUNT_LIMIT) throw new LimitError(TOO_MANY_WORDS);
  const words = list.map((word: unknown, index) => {
    if (isRecord(word)) return flatten(word);
    if (typeof word === "string") return flatten({ text: word });
    throw new Error(`Entry ${index + 1} of the list is not a word.`);
  });
  const fields = new Set(words.flatMap((cells) => [...cells.keys()]));
  const columns = [...(fields.has("word") ? fields : new Set(["text", ...fields]))];
  if (columns.length > 500) throw new Error("Its words have more than 500 different fields.");
  return rowsToCsv([columns, ...words.map((cells) => columns.map((column) => cells.get(column) ?? ""))]);
}

export function onOneLine(cell: string): string {
  return cell.replaceAll(/[\r\n]+/g, " ");
}

/** A line for each row, so that a line's number is the row's. */
export function rowsToCsv(rows: readonly string[][]): string {
  return rows.map((cells) => `${formatRow(cells.map(onOneLine))}\n`).join("");
}
