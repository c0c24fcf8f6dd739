import { ImportRefused, checkLineLength, checkSceneCount, pastLimit } from "#importing";
import type { Origin, SourceText, Step } from "#importing";

/** A logical line, which strings and brackets can stretch over several, with the block under it. */
export interface Line {
  file: string;
  line: number;
  /** Without comments. */
  text: string;
  /** Those above it and on it. */
  comments: string[];
  block: Line[];
}

export const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
export const STRING = String.raw`"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\x60(?:[^\x60\\]|\\[^])*\x60`;

const PIECE = new RegExp(String.raw`${STRING}|#[^\n]*|\\\n|[^"'\x60#\\\n()[\]{}]+|[^]`, "g");
const MAX_DEPTH = 90;

function* logicalLines({ path: file, text }: SourceText): Generator<Line> {
  let number = 1;
  let depth = 0;
  let current: Line = { file, line: 1, text: "", comments: [], block: [] };
  for (const [piece] of `${text}\n`.matchAll(PIECE)) {
    if (/^["'`]$/.test(piece))
      throw new ImportRefused(`${file}:${number}: A quotation mark here is never closed.`);
    if (/^[([{]$/.test(piece)) depth++;
    if (/^[)\]}]$/.test(piece)) depth = Math.max(0, depth - 1);
    if (piece.includes("\n")) number += piece.split("\n").length - 1;

    if (piece.startsWith("#")) current.comments.push(piece.replace(/^#+/, "").trim());
    else if (piece !== "\n" || depth > 0) current.text += piece === "\\\n" ? " " : piece;
    else if (!current.text.trim()) Object.assign(current, { line: number, text: "" });
    else {
      yield current;
      current = { file, line: number, text: "", comments: [], block: [] };
    }
  }
  if (depth > 0) throw new ImportRefused(`${file}:${current.line}: A bracket here is never closed.`);
  // The comments at the end of the file stand above no statement.
  if (current.comments.length > 0) yield { ...current, text: "pass" };
}

/** A file's statements. Only a line that ends in a colon has a block, so a stray indent does no harm. */
export function readLines(source: SourceText): Line[] {
  const root: Line[] = [];
  const open: { indent: number; block: Line[] }[] = [];
  let labels = 0;
  for (const line of logicalLines(source)) {
    const indent = /^\s*/.exec(line.text)![0].replaceAll("\t", "    ").length;
    line.text = line.text.trim();
    checkLineLength(line, line.text);
    if (keywordOf(line) === "label") checkSceneCount(line, ++labels);
    while (open.length > 0 && open.at(-1)!.indent >= indent) open.pop();
    (open.at(-1)?.block ?? root).push(line);
    if (line.text.endsWith(":") && open.push({ indent, block: line.block }) > MAX_DEPTH)
      throw pastLimit(line, "Blocks can nest", MAX_DEPTH, "deep");
  }
  return root;
}

export function keywordOf({ text }: Line): string {
  return /^(?:\$|[\p{L}\p{M}\p{N}_.]+)/u.exec(text)?.[0] ?? "";
}

/** What follows the keyword, without a closing colon. */
export function restOf(line: Line): string {
  return line.text.slice(keywordOf(line).length).replace(/:$/, "").trim();
}

export function commentsOf({ comments }: Line): Step[] {
  return comments.filter(Boolean).map((text) => ({ kind: "comment", text }));
}

function sourceOf({ text, block }: Line): string {
  const inner = block.flatMap((line) => [...line.comments.map((comment) => `# ${comment}`), sourceOf(line)]);
  return [text, ...inner.map((source) => source.replaceAll(/^/gm, "    "))].join("\n");
}

export function originOf(line: Line, construct = keywordOf(line), source = line.text): Origin {
  return { file: line.file, line: line.line, construct, source };
}

/** For a statement that is kept as a comment together with its block. */
export function wholeOrigin(line: Line, construct?: string): Origin {
  return originOf(line, construct, sourceOf(line));
}

/** The `if` at `start`, with the `elif` and `else` lines after it. */
export function chainAt(lines: readonly Line[], start: number): Line[] {
  let end = start + 1;
  while (
    end < lines.length &&
    keywordOf(lines[end - 1]!) !== "else" &&
    /^(elif|else)$/.test(keywordOf(lines[end]!))
  )
    end++;
  return lines.slice(start, end);
}
