import { diffLines } from "diff";
import {
  formatRows,
  escapeFormula,
  unescapeFormula,
  parseTable,
  placeProblems,
  readRecords,
} from "#language";
import { STRINGS_FILE, foldName, stringsRowSchema } from "#schemas";
import type { Change, Diagnostic } from "#schemas";
import type { LineRecord } from "./derive.ts";

export const STRINGS_HEADER = "id,node,text\n";

const MAX_ROW_EDITS = 1000;

export function readStrings(text: string): {
  recorded: Map<string, LineRecord[]>;
  diagnostics: Diagnostic[];
} {
  const { records, problems } = readRecords<{ id: string; node: string; text?: string }>(
    parseTable(text, "id"),
    stringsRowSchema,
  );
  const recorded = new Map<string, LineRecord[]>();
  const seen = new Map<string, string>();
  for (const { value } of records) {
    const cell = value.text ?? "";
    if (seen.get(value.id) === cell) continue;
    seen.set(value.id, cell);
    const node = foldName(value.node);
    const lines = recorded.get(node) ?? [];
    lines.push({
      id: value.id,
      text: unescapeFormula(cell),
    });
    recorded.set(node, lines);
  }
  return { recorded, diagnostics: placeProblems(problems, text, STRINGS_FILE) };
}

export function formatStrings(node: string, lines: readonly LineRecord[]): string {
  if (lines.length === 0) return "";
  return `${formatRows(lines.map(({ id, text }) => [id, node, escapeFormula(text)]))}\n`;
}

/** When rows were only reworded, comparing them side by side finds the edits far faster than a diff. */
function editsInPlace(before: string, after: string, start: number): Change[] | undefined {
  const oldRows = before.split("\n");
  const newRows = after.split("\n");
  if (oldRows.length !== newRows.length) return undefined;
  const changes: Change[] = [];
  let from = start;
  for (const [index, row] of oldRows.entries()) {
    const insert = newRows[index]!;
    if (row !== insert) {
      if (!insert.startsWith(row.slice(0, row.indexOf(",") + 1))) return undefined;
      changes.push({
        kind: "edit",
        file: STRINGS_FILE,
        from,
        to: from + row.length + 1,
        insert: `${insert}\n`,
      });
    }
    from += row.length + 1;
  }
  return changes;
}

/** Several times as fast as `startsWith`. */
function standsAt(text: string, block: string, from: number): boolean {
  return text.slice(from, from + block.length) === block;
}

/** Whether the text is these blocks, found without joining megabytes of them. */
export function consistsOf(text: string, blocks: readonly string[]): boolean {
  let from = 0;
  for (const block of blocks) {
    if (!standsAt(text, block, from)) return false;
    from += block.length;
  }
  return from === text.length;
}

/** Replaces whole rows and no others, so that two people's updates merge. */
export function stringsChanges(before: string, blocks: readonly string[]): Change[] {
  const file = STRINGS_FILE;
  let from = 0;
  let to = before.length;
  let first = 0;
  let last = blocks.length;
  while (first < last && standsAt(before, blocks[first]!, from)) from += blocks[first++]!.length;
  for (; first < last; last--) {
    const start = to - blocks[last - 1]!.length;
    if (start < from || !standsAt(before, blocks[last - 1]!, start)) break;
    to = start;
  }
  const insert = blocks.slice(first, last).join("");
  const inPlace = editsInPlace(before.slice(from, to), insert, from);
  if (inPlace) return inPlace;
  const steps = diffLines(before.slice(from, to), insert, { maxEditLength: MAX_ROW_EDITS });
  if (!steps) return [{ kind: "edit", file, from, to, insert }];

  const changes: Change[] = [];
  for (const { added, removed, value } of steps) {
    const end = added ? from : from + value.length;
    if (added || removed) changes.push({ kind: "edit", file, from, to: end, insert: added ? value : "" });
    from = end;
  }
  return changes;
}
