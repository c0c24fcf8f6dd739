import { asNarration, parseNode } from "#language";
import type { LineStatement } from "#language";
import { COLUMNS, ROWS } from "../limits.ts";
import { sourceOffsets } from "./measure.ts";
import { wrap } from "./wrap.ts";

const HEAD = "== scene a\n";
const ENDS_SENTENCE = /[.!?…。！？]["”’」]?$/;
const ENDS_CLAUSE = /[,;:—、]$/;

/** How far the first box of a text should go: to the end of a sentence, else a clause, else a word. */
function bestCut(text: string, from: number, offsets: readonly (number | undefined)[]): number | undefined {
  const room = wrap(text.slice(from, from + COLUMNS * (ROWS + 2)))[ROWS]?.from;
  if (room === undefined) return undefined;
  const cuts = Array.from({ length: room }, (_, back) => from + room - back).filter(
    (cut) => offsets[cut] !== undefined && text[cut] !== " ",
  );
  const betweenWords = cuts.filter((cut) => /[ \n。、！？]/.test(text[cut - 1]!));
  const after = (ending: RegExp): number | undefined =>
    betweenWords.find((cut) => cut - from > COLUMNS && ending.test(text.slice(from, cut).trimEnd()));
  return after(ENDS_SENTENCE) ?? after(ENDS_CLAUSE) ?? betweenWords[0] ?? cuts[0];
}

/** The markup that is open at a place, to be closed before a cut and opened again after it. */
function openMarks({ text }: LineStatement, source: string, offset: number): { open: string; close: string } {
  const marks = new Map<string, string>();
  for (const part of text.parts) {
    if (part.kind !== "mark" || part.from >= offset) continue;
    if (part.mark.startsWith("/")) marks.delete(part.mark.slice(1));
    else if (part.mark !== "br" && part.mark !== "pause")
      marks.set(part.mark, source.slice(part.from, part.to));
  }
  return {
    open: [...marks.values()].join(""),
    close: [...marks.keys()]
      .map((mark) => `[/${mark}]`)
      .reverse()
      .join(""),
  };
}

/** A script line as several that each fit the box, with its speaker and modifiers. `measured` is its widest reading. */
export function splitLine(line: string, measured: string): string[] | undefined {
  const source = HEAD + line;
  const [statement] = parseNode(source).body;
  if (statement?.kind !== "line") return undefined;
  const lead = source.slice(statement.from, statement.text.from);
  const tail = source.slice(statement.text.to, statement.to);
  // Each part would roll its own dice.
  if (/random\s*\(/i.test(tail)) return undefined;

  const offsets = sourceOffsets(measured, statement.text, source);
  const starts = [statement.text.from];
  for (let cut = bestCut(measured, 0, offsets); cut !== undefined; cut = bestCut(measured, cut, offsets))
    starts.push(offsets[cut]!);
  if (starts.length === 1) return undefined;
  return starts.map((from, index) => {
    const to = starts[index + 1] ?? statement.text.to;
    const inner = source
      .slice(from, to)
      .trimEnd()
      .replace(/(?<!\\)\[br\]$/, "");
    const words = openMarks(statement, source, from).open + inner + openMarks(statement, source, to).close;
    return (statement.speaker || index === 0 ? lead + words : asNarration(words)) + tail;
  });
}
