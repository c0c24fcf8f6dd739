import type { Change, Diagnostic, TextEdit } from "#schemas";
import type { Problem } from "./tree.ts";

/** Where a text lies in its file. */
export interface Origin {
  file: string;
  from: number;
  line: number;
}

export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

/** Gives the problems of a text their file, line and column. They come back in written order. */
export function placeProblems(
  problems: readonly Problem[],
  text: string,
  origin: Origin | string,
): Diagnostic[] {
  if (problems.length === 0) return [];
  const { file, from, line } = typeof origin === "string" ? { file: origin, from: 0, line: 1 } : origin;
  const starts = lineStarts(text);
  const toChange = (edit: TextEdit): Change => ({
    kind: "edit",
    file,
    from: from + edit.from,
    to: from + edit.to,
    insert: edit.insert,
  });
  let row = 0;
  return problems
    .toSorted((a, b) => a.from - b.from)
    .map((problem) => {
      while ((starts[row + 1] ?? Infinity) <= problem.from) row++;
      return {
        code: problem.code,
        severity: problem.severity,
        file,
        line: line + row,
        column: problem.from - starts[row]! + 1,
        message: problem.message,
        from: from + problem.from,
        to: from + problem.to,
        fixes: problem.fixes.map(({ title, edits, elsewhere = [] }) => ({
          title,
          changes: [...edits.map(toChange), ...elsewhere],
        })),
      };
    });
}

/** The line of an offset, from 1. */
export function lineOf(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}
