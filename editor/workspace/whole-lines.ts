import { applyEdits } from "#schemas";
import type { Range, TextEdit } from "#schemas";
import { watchFiles } from "./file-events.ts";
import { lineEdits } from "./line-edits.ts";
import type { ProjectDocument } from "./project-document.ts";

// A change on disk or in the sheet replaces whole lines. If this tab typed into such a line while it was
// offline, Yjs keeps only the typed characters, and joins them to the new line.

/** The lines of `ours` that differ from `base`, and that `edits` replace, remove or put a line into. */
function contestedLines(base: string, ours: string, edits: readonly TextEdit[]): Range[] {
  // Seen from our side, an edit's range is our lines and its text is what they were.
  return lineEdits(ours, base).filter(({ from, to, insert: before }) => {
    const removed = edits
      .map((edit) => ours.slice(Math.max(from, edit.from), Math.min(to, edit.to)))
      .join("");
    const splitsLine = (edit: TextEdit): boolean =>
      edit.to > from && edit.to < to && ours[edit.from - 1] !== "\n" && edit.insert.endsWith("\n");
    if (edits.some(splitsLine)) return true;
    if (before === "" || removed === "") return false;
    // A last line has no line end to show that it went as a whole.
    const lastLine = before.slice(before.lastIndexOf("\n") + 1);
    return removed.includes("\n") || (lastLine !== "" && 2 * removed.length >= lastLine.length);
  });
}

/** Applies others' edits to our text, but keeps our version of a line that they replace, and puts theirs after it. */
function mergeKeepingLines(base: string, ours: string, edits: readonly TextEdit[]): string {
  let left = [...edits];
  const added: TextEdit[] = [];
  for (const { from, to } of contestedLines(base, ours, edits)) {
    const own = ours.slice(from, to);
    const isInside = (edit: TextEdit): boolean => edit.to > from && edit.to <= to;
    const theirs = left
      .filter(isInside)
      .map(({ insert }) => insert)
      .join("");
    left = left.flatMap((edit) => {
      if (edit.to <= from || (edit.from >= to && !isInside(edit))) return [edit];
      const above = edit.from < from ? [{ from: edit.from, to: from, insert: "" }] : [];
      return edit.to > to ? [...above, { ...edit, from: to }] : above;
    });
    if (theirs === "" || theirs === own) continue;
    const end = theirs.endsWith("\n") || to === ours.length ? "" : "\n";
    added.push({ from: to, to, insert: (own.endsWith("\n") ? "" : "\n") + theirs + end });
  }
  return applyEdits(
    ours,
    [...added, ...left].sort((a, b) => a.from - b.from || a.to - b.to),
  );
}

/**
 * Call this before others' changes are applied, with the text that each unsaved file had before this tab's
 * edits. Call the result afterwards: it mends the lines, and gives the files that needed it.
 */
export function guardLines(project: ProjectDocument, bases: ReadonlyMap<string, string>): () => string[] {
  const ours = new Map(Array.from(bases.keys(), (file) => [file, project.text(file)]));
  const incoming = new Map<string, TextEdit[]>();
  const stop = watchFiles(project, (events) => {
    for (const event of events) if (event.kind === "edited") incoming.set(event.file, event.edits);
  });
  return () => {
    stop();
    const mended: string[] = [];
    for (const [file, base] of bases) {
      const [text, edits] = [ours.get(file), incoming.get(file)];
      if (text === undefined || !edits) continue;
      const merged = mergeKeepingLines(base, text, edits);
      if (merged === project.text(file)) continue;
      project.write(file, merged);
      mended.push(file);
    }
    return mended;
  };
}
