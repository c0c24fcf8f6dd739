import { allStatements } from "#language";
import type { NodeTree, Statement } from "#language";

/** A line, an option or a call, with its id. */
export interface LineRecord {
  id: string;
  /** As written, without its modifiers or the speaker's expression. */
  text: string;
}

/** 50 bits of two multiplicative hashes. Saves hold these ids, so this must never change. */
export function deriveId(node: string, text: string, occurrence: number): string {
  let low = 0x811c9dc5 ^ occurrence;
  let high = 0x9e3779b9 + occurrence;
  for (const part of [node, text]) {
    for (let index = 0; index < part.length; index++) {
      const code = part.charCodeAt(index);
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x5bd1e995);
      high ^= high >>> 15;
    }
    low = Math.imul(low ^ (low >>> 13), 0x85ebca6b) + 1;
  }
  // It starts with a letter, so that no spreadsheet takes it for a number.
  return `l${(low >>> 7).toString(32).padStart(5, "0")}${(high >>> 7).toString(32).padStart(5, "0")}`;
}

function textOf(statement: Statement, source: string): string {
  if (statement.kind === "line" && statement.speaker) {
    return `${statement.speaker.text}: ${source.slice(statement.text.from, statement.text.to)}`;
  }
  if (statement.kind === "option") return `* ${source.slice(statement.text.from, statement.text.to)}`;
  return source.slice(statement.from, statement.modifiers[0]?.from ?? statement.to).trimEnd();
}

/** A node's lines with their ids kept, after an edit that leaves every statement in its place. */
export function rewriteLines(lines: readonly LineRecord[], before: NodeTree, after: NodeTree): LineRecord[] {
  const statements = allStatements(after);
  const texts = new Map(
    allStatements(before).map((old, index) => [
      textOf(old, before.source),
      textOf(statements[index]!, after.source),
    ]),
  );
  return lines.map(({ id, text }) => ({ id, text: texts.get(text)! }));
}

/** Gives a node's statements their ids, in written order. */
export class IdMaker {
  readonly lines: LineRecord[] = [];
  private readonly node: string;
  private readonly source: string;
  /** By the id of a text's first occurrence. */
  private readonly occurrences = new Map<string, number>();
  private last: Statement | undefined;

  constructor(node: string, source: string) {
    this.node = node;
    this.source = source;
  }

  idOf(statement: Statement): string {
    if (statement !== this.last) {
      const text = textOf(statement, this.source);
      const first = deriveId(this.node, text, 0);
      const occurrence = this.occurrences.get(first) ?? 0;
      this.occurrences.set(first, occurrence + 1);
      this.lines.push({ id: occurrence === 0 ? first : deriveId(this.node, text, occurrence), text });
      this.last = statement;
    }
    return this.lines.at(-1)!.id;
  }
}
