import { commentText } from "#edits";
import type { NodeTree, Statement } from "#language";
import { sharedEnds } from "#schemas";

/** A row of the inspector. It stays the same object for as long as its line does, so its row is not redrawn. */
export interface Beat {
  /** Outlives rewording and moving. */
  key: number;
  depth: number;
  /** The statement's own line. */
  text: string;
  /** The comments above it. */
  notes: string;
  /** As it was when the line last changed: good for showing, but its offsets are not for editing. */
  statement: Statement;
}

/** The two arrays run side by side. */
export interface Beats {
  beats: readonly Beat[];
  statements: readonly Statement[];
}

let lastKey = 0;

function flatten({ body, source, comments }: NodeTree): Beat[] {
  const rows: Beat[] = [];
  let comment = 0;
  function add(statements: readonly Statement[], depth: number): void {
    for (const statement of statements) {
      const first = comment;
      while ((comments[comment]?.from ?? Infinity) < statement.from) comment++;
      const notes = comments.slice(first, comment).map(commentText);
      rows.push({
        key: 0,
        depth,
        text: source.slice(statement.from, statement.to),
        notes: notes.join("\n"),
        statement,
      });
      add(statement.body, depth + 1);
    }
  }
  add(body, 0);
  return rows;
}

/** The earlier beat that each row was: the same line at either end, or a moved one, or one reworded in place. */
function match(rows: readonly Beat[], earlier: readonly Beat[]): (Beat | undefined)[] {
  const [head, tail] = sharedEnds(rows, earlier, (row, beat) => row.text === beat.text);
  const unmatched = new Set(earlier.slice(head, earlier.length - tail));
  const byText = new Map(Array.from(unmatched, (beat) => [beat.text, beat]));
  const changed = rows.slice(head, rows.length - tail);
  const moved = changed.map(({ text }) => {
    const beat = byText.get(text);
    return beat && unmatched.delete(beat) ? beat : undefined;
  });
  const reworded = unmatched.values();
  const middle = moved.map((beat) => beat ?? reworded.next().value);
  return [...earlier.slice(0, head), ...middle, ...earlier.slice(earlier.length - tail)];
}

function looksAlike(a: Beat, b: Beat): boolean {
  const readsAlike =
    a.statement.kind === b.statement.kind && a.statement.modifiers.length === b.statement.modifiers.length;
  return readsAlike && a.text === b.text && a.depth === b.depth && a.notes === b.notes;
}

export function readBeats(tree: NodeTree, earlier: readonly Beat[]): Beats {
  const rows = flatten(tree);
  const matches = match(rows, earlier);
  const beats = rows.map((row, index) => {
    const old = matches[index];
    return old && looksAlike(old, row) ? old : { ...row, key: old?.key ?? ++lastKey };
  });
  return { beats, statements: rows.map(({ statement }) => statement) };
}
