import { parseNode, proseOf } from "#language";
import type { Dialect, Prose, ProsePart, Statement } from "#language";
import { NAME_PATTERN, foldName, type NodeKind, type Range } from "#schemas";

export type Style =
  | "comment"
  | "direction"
  | "code"
  | "sign"
  | "target"
  | "prose"
  | "prose.italic"
  | "prose.bold"
  | `head.${NodeKind}`
  | `speaker.${string}`;

/** It runs up to the next span, or to the line's end. */
export interface Span {
  from: number;
  style: Style;
}

type Paint = (range: Range, style: Style) => void;

const HALF_TYPED = new RegExp(
  String.raw`(?<sign>^\s*\*\s)|(?<code>\{\{.*?(?:\}\}|$))|(?<direction>(?:^\s*(?:@|->|==)|\s@if\b).*|^\s*${NAME_PATTERN}(?:\s*\(.*?\))?:\s)`,
  "gu",
);

function paintProse({ parts }: Prose, paint: Paint): void {
  let style: Style = "prose";
  const paintPart = (part: ProsePart): void => {
    if (part.kind === "words") return paint(part, style);
    paint(part, part.kind === "mark" ? "direction" : "code");
    if (part.kind === "if") [...part.yes, ...part.no].forEach(paintPart);
    if (part.kind !== "mark") return;
    if (part.mark === "i") style = "prose.italic";
    if (part.mark === "b") style = "prose.bold";
    if (part.mark === "/i" || part.mark === "/b") style = "prose";
  };
  parts.forEach(paintPart);
}

function paintStatement(statement: Statement, paint: Paint): void {
  const { from } = statement;
  const prose = proseOf(statement);
  if (prose) paintProse(prose, paint);
  if (statement.kind === "option") paint({ from, to: from + 1 }, "sign");
  if (statement.kind === "jump") {
    paint({ from, to: from + 2 }, "sign");
    paint(statement.target, "target");
  }
  if (statement.kind === "line" && statement.speaker) {
    paint(statement.speaker, `speaker.${foldName(statement.speaker.text)}`);
  }
  if (statement.kind === "directive") {
    for (const { name, type } of statement.directive.parameters) {
      const argument = statement.args[name];
      if (argument && (type === "node" || type === "pool")) paint(argument, "target");
      if (argument && (type === "formula" || type === "variable")) paint(argument, "code");
    }
  }
  for (const modifier of statement.modifiers) {
    if (modifier.kind === "if") paint(modifier.when, "code");
  }
}

/** A line that cannot be read yet keeps roughly its look, so that it does not flash while it is typed. */
function paintHalfTyped(line: string, paint: Paint): void {
  paint({ from: 0, to: line.length }, "prose");
  for (const { 0: text, index, groups } of line.matchAll(HALF_TYPED)) {
    const style = (["sign", "code", "direction"] as const).find((name) => groups![name] !== undefined)!;
    paint({ from: index, to: index + text.length }, style);
  }
}

function paintLine(line: string, dialect: Dialect, paint: Paint): void {
  const { head, header, body, comments } = parseNode(line, dialect);
  const statement = header[0] ?? body[0];
  if (comments[0]) paint({ from: 0, to: line.length }, "comment");
  else if (head) paint(head.name, `head.${head.kind}`);
  else if (statement && statement.kind !== "broken") paintStatement(statement, paint);
  else paintHalfTyped(line, paint);
}

/** How one line of a script looks. It uses the real parser, so what looks like prose plays as prose. */
export function highlight(line: string, dialect: Dialect): Span[] {
  const spans: Span[] = [{ from: 0, style: "direction" }];
  paintLine(line, dialect, ({ from, to }, style) => {
    const first = spans.findLastIndex((span) => span.from < from) + 1;
    const last = spans.findLastIndex((span) => span.from <= to);
    if (from < to)
      spans.splice(first, last - first + 1, { from, style }, { from: to, style: spans[last]!.style });
  });
  const end = line.trimEnd().length;
  return spans.filter(({ from, style }, index) => from < end && style !== spans[index - 1]?.style);
}
