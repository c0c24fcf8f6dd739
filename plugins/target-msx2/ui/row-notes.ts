import { allStatements, parseNode, proseOf } from "#language";
import type { Statement } from "#language";
import type { ProgramNode, Text } from "#schemas";
import type { LineNote, ScriptLines } from "#ui";
import { COLUMNS, OPTION_COLUMNS, ROWS } from "../limits.ts";
import type { Profile } from "../profile.ts";
import { measureText, rowBreaks } from "../text/measure.ts";
import { getProfile } from "./project.ts";

/** The compiled text of each line, question and option, by its line in the node. */
function textsOf({ code }: ProgramNode): Map<number, Text> {
  const worded = code.flatMap((op): { at: number; text: Text }[] => {
    if (op.op === "choice") return op.options;
    return op.op === "line" || op.op === "ask" ? [op] : [];
  });
  return new Map(worded.map(({ at, text }) => [at, text]));
}

function note(at: number, label: string, isOver = false): LineNote {
  // With no-break spaces, a label at the end of a long line wraps as a whole.
  return { from: at, to: at, label: label.replaceAll(" ", "\u00a0"), tone: isOver ? "error" : "neutral" };
}

function notesOn(
  statement: Statement,
  text: Text,
  source: string,
  { declared, settings }: Profile,
): LineNote[] {
  const measure = measureText(text, declared);
  if (statement.kind === "option")
    return [note(statement.to, `${measure.cells} of ${OPTION_COLUMNS}`, measure.cells > OPTION_COLUMNS)];

  const { rows } = measure;
  const canPage = settings.paging && statement.kind === "line";
  const breaks = rowBreaks(measure, proseOf(statement)!, source).map((at, index) => {
    const fillsBox = (index + 1) % ROWS === 0;
    return note(at, fillsBox ? "¶" : "↵", fillsBox && !canPage);
  });
  const count = `row ${rows.length} · ${rows.at(-1)!.text.length} of ${COLUMNS}`;
  const isLong = rows.length > ROWS;
  const label = isLong && canPage ? `${Math.ceil(rows.length / ROWS)} pages` : count;
  return [...breaks, note(statement.to, label, isLong && !canPage)];
}

/** Marks where the MSX2 breaks each line into rows, and how full the last row is. */
export function rowNotes({ snapshot, file, text, first, last }: ScriptLines): LineNote[] {
  const profile = getProfile();
  const chapter = snapshot.chapters.find((each) => each.file === file);
  if (!chapter) return [];
  return chapter.nodes.flatMap((id, index) => {
    const line = chapter.lines[index]!;
    if (line > last || (chapter.lines[index + 1] ?? Infinity) <= first) return [];
    const node = snapshot.program.nodes.find((each) => each.id === id);
    if (!node) return [];
    const start = chapter.starts[index]!;
    const source = text.slice(start, chapter.ends[index]);
    const texts = textsOf(node);
    return allStatements(parseNode(source, snapshot.declarations.dialect))
      .filter((statement) => line + statement.line >= first && line + statement.line <= last)
      .flatMap((statement) => {
        const compiled = texts.get(statement.line);
        return compiled !== undefined && proseOf(statement)
          ? notesOn(statement, compiled, source, profile)
          : [];
      })
      .map((each) => ({ ...each, from: start + each.from, to: start + each.to }));
  });
}
