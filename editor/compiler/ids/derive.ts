import type { Statement } from "#language";
import { applyEdits } from "#schemas";
import type { Range, TextEdit } from "#schemas";

/** A line, an option or a call, with its id. */
export interface LineRecord {
  id: string;
  /** As written, without its modifiers or the speaker's expression. */
  text: string;
}

const DIGITS = "0123456789abcdefghijklmnopqrstuv";

/** The character code of the five bits from `shift` up. Building ids so is several times as fast as `toString(32)`. */
function digit(hash: number, shift: number): number {
  return DIGITS.charCodeAt((hash >>> shift) & 31);
}

/** 50 bits of two multiplicative hashes. Saves hold these ids, so this must never change. */
export function deriveId(node: string, text: string, occurrence: number): string {
  let low = 0x811c9dc5 ^ occurrence;
  let high = 0x9e3779b9 + occurrence;
  for (let round = 0; round < 2; round++) {
    const part = round === 0 ? node : text;
    for (let index = 0; index < part.length; index++) {
      const code = part.charCodeAt(index);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x5bd1e995);
      high ^= high >>> 15;
    }
    low = Math.imul(low ^ (low >>> 13), 0x85ebca6b) + 1;
  }
  // It starts with a letter, so that no spreadsheet takes it for a number.
  return String.fromCharCode(
    "l".charCodeAt(0),
    digit(low, 27),
    digit(low, 22),
    digit(low, 17),
    digit(low, 12),
    digit(low, 7),
    digit(high, 27),
    digit(high, 22),
    digit(high, 17),
    digit(high, 12),
    digit(high, 7),
  );
}

/** Most lines are recorded just as they are written. A slice of the script takes no room, and a joined text does. */
function isWrittenPlainly(statement: Statement, source: string): statement is Statement & { text: Range } {
  if (statement.kind === "option")
    return statement.text.from === statement.from + 2 && source[statement.from + 1] === " ";
  if (statement.kind !== "line" || !statement.speaker) return false;
  const { to } = statement.speaker;
  return statement.text.from === to + 2 && source[to + 1] === " ";
}

function textOf(statement: Statement, read: (range: Range) => string): string {
  if (statement.kind === "line" && statement.speaker)
    return `${read(statement.speaker)}: ${read(statement.text)}`;
  if (statement.kind === "option") return `* ${read(statement.text)}`;
  return read({ from: statement.from, to: statement.modifiers[0]?.from ?? statement.to }).trimEnd();
}

/** The text that each statement will be recorded with, after edits that leave every statement in its place. */
export function textsAfter(
  statements: readonly Statement[],
  source: string,
  edits: readonly TextEdit[],
): string[] {
  const sorted = edits.toSorted((a, b) => a.from - b.from);
  // The ranges are read in written order, so the edits are passed only once.
  let first = 0;
  const read = ({ from, to }: Range): string => {
    while (first < sorted.length && sorted[first]!.from < from) first++;
    let end = first;
    while (end < sorted.length && sorted[end]!.to <= to) end++;
    const inside = sorted.slice(first, end);
    const text = source.slice(from, to);
    return inside.length === 0
      ? text
      : applyEdits(
          text,
          inside.map((edit) => ({ from: edit.from - from, to: edit.to - from, insert: edit.insert })),
        );
  };
  return statements.map((statement) => textOf(statement, read));
}

/** Gives a node's statements their ids, in written order. */
export class IdMaker {
  readonly lines: LineRecord[] = [];
  /** The statement of each line. */
  readonly statements: Statement[] = [];
  private readonly node: string;
  private readonly source: string;
  private readonly read: (range: Range) => string;
  /** By the id of a text's first occurrence. */
  private readonly occurrences = new Map<string, number>();

  constructor(node: string, source: string) {
    this.node = node;
    this.source = source;
    this.read = ({ from, to }) => source.slice(from, to);
  }

  idOf(statement: Statement): string {
    if (statement !== this.statements.at(-1)) {
      const text = isWrittenPlainly(statement, this.source)
        ? this.source.slice(statement.from, statement.text.to)
        : textOf(statement, this.read);
      const first = deriveId(this.node, text, 0);
      const occurrence = this.occurrences.get(first) ?? 0;
      this.occurrences.set(first, occurrence + 1);
      this.lines.push({ id: occurrence === 0 ? first : deriveId(this.node, text, occurrence), text });
      this.statements.push(statement);
    }
    return this.lines.at(-1)!.id;
  }
}
