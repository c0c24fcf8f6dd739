import { checkSceneLength, lineCounter, pastLimit } from "#importing";
import { countLines } from "#schemas";
import { decodeHTMLStrict } from "entities";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Origin } from "#importing";
import type { Passage } from "../files/story.ts";
import { UNKNOWN, stringOf, value } from "./code.ts";
import type { Code } from "./code.ts";
import { BREAK, comment, linkTo, unconverted, words } from "./pieces.ts";
import type { Piece } from "./pieces.ts";

const MAX_NESTING = 200;

const TAG = /<(\/?)([a-z][\w-]*)(?:\s(?:"[^"<]*"|'[^'<]*'|[^<>"'])*)?\/?>/iy;
const ENTITY = /&#?\w{1,32};/y;
const ADDRESS = /https?:\/\/[^\s<>[\]"']*/y;
const CONTINUATION = /\\[ \t]*\n|\n[ \t]*\\/y;
/** Stops before anything that could be markup in either format, and before a web address. */
const PLAIN = /[^](?:(?!https?:)[^\n\\<>[\](){}$_*/'`~^&@|"=])*/y;
const BLOCKS = new Set(
  `br p div hr h1 h2 h3 h4 h5 h6 li ul ol dl dt dd tr table blockquote center section article header footer
  label pre figure figcaption details summary nav aside main`.split(/\s+/),
);
const MARKS = new Map<string, "i" | "b">([
  ["i", "i"],
  ["em", "i"],
  ["cite", "i"],
  ["b", "b"],
  ["strong", "b"],
]);
const EMBEDDED = new Set(["audio", "video", "iframe", "input", "canvas", "svg", "source"]);

/** Parts the inside of `[[…]]`. The last "->" or the first "<-" counts. */
export function splitLink(inside: string): { text: string; target: string } {
  const right = inside.lastIndexOf("->");
  if (right >= 0) return { text: inside.slice(0, right), target: inside.slice(right + 2).trim() };
  const left = inside.indexOf("<-");
  if (left >= 0) return { text: inside.slice(left + 2), target: inside.slice(0, left).trim() };
  const bar = inside.lastIndexOf("|");
  return { text: bar < 0 ? inside : inside.slice(0, bar), target: inside.slice(bar + 1).trim() };
}

/** The place in a passage, and the markup that both story formats have. */
export abstract class MarkupReader {
  protected readonly passage: Passage;
  protected readonly text: string;
  protected at = 0;
  /** Above 0, a line end is a space. */
  protected collapsing = 0;
  private depth: number;
  private readonly lineAt: (offset: number) => number;
  private readonly openMarks = new Set<string>();
  private readonly absent = new Set<string>();

  constructor(passage: Passage, depth = 0) {
    checkSceneLength(passage, countLines(passage.text, Infinity));
    this.passage = passage;
    this.text = passage.text;
    this.depth = depth;
    this.lineAt = lineCounter(passage.text, passage.line);
  }

  /** Reads what starts here into `pieces`, and says whether it was the format's own markup. */
  protected abstract readOwn(pieces: Piece[]): boolean;
  protected abstract readerFor(passage: Passage, depth: number): MarkupReader;

  /** Reads to the end, or until `stop` matches. It leaves that match unread. */
  read(stop?: RegExp): Piece[] {
    if (++this.depth > MAX_NESTING)
      throw pastLimit(this.origin(this.at, ""), "Hooks and macros can nest", MAX_NESTING, "deep");
    const pieces: Piece[] = [];
    while (this.at < this.text.length && !(stop && this.peek(stop))) {
      if (!this.readOwn(pieces) && !this.readShared(pieces)) pieces.push(words(this.take(PLAIN)![0]));
    }
    this.depth--;
    return pieces;
  }

  /** Reads markup that stood in a string or a link. */
  readInner(text: string, { line }: Origin): Piece[] {
    return this.readerFor({ ...this.passage, text, line }, this.depth).read();
  }

  /** What a value shows. A string may hold markup. */
  protected show(code: Code | undefined, origin: Origin): Piece[] {
    const text = stringOf(code);
    return text === undefined
      ? [{ kind: "print", value: code ?? UNKNOWN, origin }]
      : this.readInner(text, origin);
  }

  protected peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  protected take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.at += match[0].length;
    return match;
  }

  /** Where `closer` next stands, or -1. A search that has failed is not made again. */
  protected find(closer: string, from: number): number {
    const index = this.absent.has(closer) ? -1 : this.text.indexOf(closer, from);
    if (index < 0) this.absent.add(closer);
    return index;
  }

  /** Takes the text between two marks, if the first stands here and the second follows. */
  protected takeBetween(opener: string, closer: string): string | undefined {
    if (!this.text.startsWith(opener, this.at)) return undefined;
    const from = this.at + opener.length;
    const to = this.find(closer, from);
    if (to < 0) return undefined;
    this.at = to + closer.length;
    return this.text.slice(from, to);
  }

  protected origin(from: number, construct: string): Origin {
    return {
      file: this.passage.file,
      line: this.lineAt(from),
      construct,
      source: this.text.slice(from, this.at),
    };
  }

  protected isLineStart(): boolean {
    return this.at === 0 || this.text[this.at - 1] === "\n";
  }

  /** A sign such as `//`, which counts only in pairs. Without a mark, its style is one that a project lacks. */
  protected readPair(pieces: Piece[], sign: string, mark?: "i" | "b"): boolean {
    if (!this.text.startsWith(sign, this.at)) return false;
    const on = !this.openMarks.delete(sign);
    if (on && this.find(sign, this.at + sign.length + 1) < 0) return false;
    if (on) this.openMarks.add(sign);
    this.at += sign.length;
    if (mark) pieces.push({ kind: "style", mark, on });
    return true;
  }

  protected verbatim(text: string): Piece[] {
    return text.split("\n").flatMap((line, index) => (index > 0 ? [BREAK, words(line)] : [words(line)]));
  }

  private readShared(pieces: Piece[]): boolean {
    if (this.take(CONTINUATION)) return true;
    if (this.text[this.at] === "\n") {
      this.at++;
      pieces.push(this.collapsing > 0 ? words(" ") : BREAK);
      return true;
    }
    if (this.text[this.at] === "<") return this.readHtml(pieces);
    const literal = this.take(ADDRESS)?.[0] ?? decodeHTMLStrict(this.take(ENTITY)?.[0] ?? "");
    if (literal) pieces.push(words(literal));
    return literal !== "" || this.readPair(pieces, "//", "i") || this.readPair(pieces, "''", "b");
  }

  private readHtml(pieces: Piece[]): boolean {
    const from = this.at;
    const remark = this.takeBetween("<!--", "-->");
    if (remark !== undefined) {
      pieces.push(...comment(remark));
      return true;
    }
    const tag = this.take(TAG);
    if (!tag) return false;
    const name = tag[2]!.toLowerCase();
    const mark = MARKS.get(name);
    if (mark) pieces.push({ kind: "style", mark, on: !tag[1] });
    else if (BLOCKS.has(name) && !tag[0].includes("data-passage")) pieces.push(BREAK);
    else if (name === "td" || name === "th" || name === "button") pieces.push(words(" "));
    if (!tag[1]) for (const piece of this.readElement(name, tag[0], from)) pieces.push(piece);
    return true;
  }

  private readElement(name: string, tag: string, from: number): Piece[] {
    if (name === "script" || name === "style") this.takeBetween("", `</${name}>`);
    const origin = this.origin(from, `<${name}>`);
    if (name === "script" || name === "style" || EMBEDDED.has(name)) return [unconverted(origin)];
    if (!/data-passage|src|href/i.test(tag)) return [];
    const { attribs = {} } = DomUtils.findOne(() => true, parseDocument(tag).children) ?? {};
    const { src, href, "data-passage": target, "data-setter": setter } = attribs;
    if (target === undefined)
      return name === "img" && src
        ? [{ kind: "media", use: "background", path: src, origin }]
        : comment(href ?? "");
    const closer = new RegExp(`</${name}\\s*>`, "iy");
    const text = name === "img" ? [words(attribs.alt || target)] : this.read(closer);
    this.take(closer);
    return [linkTo(text, value(target), origin, setter ? this.readInner(`<<set ${setter}>>`, origin) : [])];
  }
}
