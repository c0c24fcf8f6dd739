import type { SourceLine } from "./nodes.ts";

/** Stands in a template for each `{expression}`. */
export const SLOT = "\ufffc";

/** Text with its backslashes still in, and the source of each expression that was taken out of it. */
export interface Template {
  text: string;
  slots: string[];
}

interface Placed extends SourceLine {
  indent: number;
}

export interface TextItem extends Placed {
  kind: "line" | "option" | "variant";
  template: Template;
  /** What stands in the `<<…>>` after it. */
  condition?: string;
  tags: string[];
  comment?: string;
}

export interface CommandItem extends Placed {
  kind: "command";
  /** Its first word. */
  keyword: string;
  rest: string;
  whole: string;
}

export type Item = TextItem | CommandItem | (Placed & { kind: "comment" | "blank" });

const TAB_WIDTH = 8;
const KEYWORD = /^[\p{L}\p{N}_]+(?=[\s($!]|$)/u;
const MARKERS = { "->": "option", "=>": "variant" } as const;

/** Where `closer` next stands outside quotation marks, or -1. */
function findCloser(text: string, closer: string, from: number): number {
  let inQuotes = false;
  for (let index = from; index < text.length; index++) {
    if (inQuotes && text[index] === "\\") index++;
    else if (text[index] === '"') inQuotes = !inQuotes;
    else if (!inQuotes && text.startsWith(closer, index)) return index;
  }
  // The quotation marks of a game's own command need not pair up.
  return text.indexOf(closer, from);
}

/** Reads up to the first place where `stops` holds. */
export function readTemplate(
  source: string,
  stops: (index: number) => boolean = () => false,
): Template & { end: number } {
  const slots: string[] = [];
  const lastBrace = source.lastIndexOf("}");
  let text = "";
  let index = 0;
  while (index < source.length && !stops(index)) {
    if (source[index] === "{" && index < lastBrace) {
      const close = findCloser(source, "}", index);
      slots.push(source.slice(index + 1, close));
      text += SLOT;
      index = close + 1;
    } else {
      const length = source[index] === "\\" ? 2 : 1;
      text += source.slice(index, index + length).replace(SLOT, "");
      index += length;
    }
  }
  return { text: text.trim(), slots, end: index };
}

const TAIL =
  /^(?:<<(?<condition>(?:if|once)\b.{0,5000}?)>>)?\s*(?<tags>(?:#(?:[^\s#/]|\/(?!\/))+\s*)*)(?:\/\/(?<comment>.*))?$/;

/** Yarn refuses a line whose "#" or "<<" starts no tags or condition. Here those stay prose. */
function scanText(source: string, kind: TextItem["kind"], place: Placed): TextItem {
  const startsTail = (index: number): boolean =>
    "#</".includes(source[index]!) && TAIL.test(source.slice(index));
  const { end, ...template } = readTemplate(source, startsTail);
  const { condition, tags = "", comment } = TAIL.exec(source.slice(end))?.groups ?? {};
  return { ...place, kind, template, condition, comment, tags: tags.match(/(?<=#)[^\s#]+/g) ?? [] };
}

/** A line holds any number of commands, and then text or a comment. */
export function scanLine(line: SourceLine): Item[] {
  const indent = /^[ \t]*/.exec(line.text)![0].replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
  let source = line.text.trim();
  const place = (text: string): Placed => ({ ...line, indent, text });
  if (!source) return [{ ...place(""), kind: "blank" }];

  const items: Item[] = [];
  while (source.startsWith("<<")) {
    const close = findCloser(source, ">>", 2);
    if (close < 0) break;
    const whole = source.slice(2, close).trim();
    const keyword = KEYWORD.exec(whole)?.[0] ?? "";
    const rest = whole.slice(keyword.length).trim();
    items.push({ ...place(source.slice(0, close + 2)), kind: "command", keyword, rest, whole });
    source = source.slice(close + 2).trim();
  }
  const marker = source.slice(0, 2);
  if (marker === "//") items.push({ ...place(source.replace(/^\/+/, "")), kind: "comment" });
  else if (source.startsWith("#")) items.push({ ...place(source), kind: "comment" });
  else if (marker === "->" || marker === "=>")
    items.push(scanText(source.slice(2), MARKERS[marker], place(source)));
  else if (source) items.push(scanText(source, "line", place(source)));
  return items;
}
