import { NAME_PATTERN } from "#schemas";
import type { Mark, Range } from "#schemas";
import { readFormula } from "./formula.ts";
import { MAX_DEPTH } from "./limits.ts";
import { Unreadable, attempt, failLimit, failSyntax, replaceFix } from "./problem.ts";
import { findInCode, matchWord, trimRange, wordAt } from "./scan.ts";
import type { FilterCall, Problem, Prose, ProsePart } from "./tree.ts";

const SPECIAL = /[\\{[]/;
const MARK = /^\[(?:(\/?[ib]|br|\/speed)|(pause|speed) +(\d+(?:\.\d+)?))\]/;
const LONGEST_MARK = 30;
const KEYWORD = /^(?:else\s+if(?![\p{L}\p{N}_])|if(?![\p{L}\p{N}_])|else$|end$)/iu;
const NAME = new RegExp(`^${NAME_PATTERN}`, "u");

type Phrase = ProsePart & { kind: "if" };

interface OpenPhrase {
  phrase: Phrase;
  /** Made by `{{else if}}`, so it shares its `{{end}}` with the phrase around it. */
  chained: boolean;
  inElse: boolean;
}

function readMark(source: string, from: number, to: number): (Mark & Range) | undefined {
  const match = MARK.exec(source.slice(from, Math.min(to, from + LONGEST_MARK)));
  if (!match) return undefined;
  const mark = match[1] ? { mark: match[1] } : { mark: match[2], amount: Number(match[3]) };
  return { kind: "mark", ...mark, from, to: from + match[0].length } as Mark & Range;
}

function readInsert(source: string, inner: Range, outer: Range): ProsePart {
  let bar = findInCode(source, "|", inner.from, inner.to);
  const value = readFormula(source, inner.from, bar < 0 ? inner.to : bar);
  const filters: FilterCall[] = [];
  while (bar >= 0) {
    if (filters.length === MAX_DEPTH)
      failLimit(`A value can have at most ${MAX_DEPTH} filters.`, { from: bar, to: bar + 1 });
    const next = findInCode(source, "|", bar + 1, inner.to);
    const range = trimRange(source, bar + 1, next < 0 ? inner.to : next);
    const name = matchWord(NAME, source, range.from, range.to);
    if (!name) failSyntax('A filter such as "cap" is missing after the bar.', { from: bar, to: bar + 1 });
    const argument = wordAt(source, trimRange(source, name.to, range.to));
    filters.push(argument.text ? { name, argument } : { name });
    bar = next;
  }
  return { kind: "insert", value, filters, ...outer };
}

class ProseReader {
  private readonly source: string;
  private readonly root: ProsePart[] = [];
  private readonly open: OpenPhrase[] = [];

  constructor(source: string) {
    this.source = source;
  }

  read(from: number, to: number): ProsePart[] {
    let index = from;
    while (index < to) index = this.readPart(index, to);
    const unclosed = this.open[0];
    if (unclosed) {
      const fix = replaceFix("Close it at the end of the line", { from: to, to }, "{{end}}");
      failSyntax("This {{if}} has no {{end}}.", unclosed.phrase, [fix]);
    }
    return this.root;
  }

  private parts(): ProsePart[] {
    const top = this.open.at(-1);
    if (!top) return this.root;
    return top.inElse ? top.phrase.no : top.phrase.yes;
  }

  private readPart(from: number, to: number): number {
    const character = this.source[from]!;
    if (character === "\\" && from + 1 < to) return this.addWords(this.source[from + 1]!, from, from + 2);
    if (character === "{" && from + 1 < to && this.source[from + 1] === "{") return this.readBraces(from, to);
    const mark = character === "[" ? readMark(this.source, from, to) : undefined;
    if (mark) {
      this.parts().push(mark);
      return mark.to;
    }
    const length = this.source.slice(from + 1, to).search(SPECIAL);
    const end = length < 0 ? to : from + 1 + length;
    return this.addWords(this.source.slice(from, end), from, end);
  }

  private addWords(text: string, from: number, to: number): number {
    const parts = this.parts();
    const last = parts.at(-1);
    if (last?.kind === "words") {
      last.text += text;
      last.to = to;
    } else {
      parts.push({ kind: "words", text, from, to });
    }
    return to;
  }

  private readBraces(from: number, to: number): number {
    const close = findInCode(this.source, "}}", from + 2, to);
    if (close < 0) {
      const fix = replaceFix("Show the braces as they are", { from, to: from }, "\\");
      failSyntax("This {{ has no }} to close it.", { from, to: from + 2 }, [fix]);
    }
    const outer = { from, to: close + 2 };
    const inner = trimRange(this.source, from + 2, close);
    const keyword = matchWord(KEYWORD, this.source, inner.from, inner.to);
    if (!keyword) {
      this.parts().push(readInsert(this.source, inner, outer));
      return outer.to;
    }
    const word = keyword.text.toLowerCase();
    if (word === "end") this.closePhrase(outer);
    if (word.startsWith("else")) this.enterElse(outer);
    if (word.endsWith("if")) this.openPhrase({ from: keyword.to, to: inner.to }, outer, word !== "if");
    return outer.to;
  }

  private openPhrase(condition: Range, outer: Range, chained: boolean): void {
    if (this.open.length >= MAX_DEPTH) failLimit(`{{if}} can nest at most ${MAX_DEPTH} deep.`, outer);
    const when = readFormula(this.source, condition.from, condition.to);
    const phrase: Phrase = { kind: "if", when, yes: [], no: [], ...outer };
    this.parts().push(phrase);
    this.open.push({ phrase, chained, inElse: false });
  }

  private enterElse(outer: Range): void {
    const top = this.open.at(-1);
    if (!top || top.inElse) failSyntax("This {{else}} has no {{if}} before it.", outer);
    top.inElse = true;
  }

  private closePhrase(outer: Range): void {
    let closed: OpenPhrase | undefined;
    do {
      closed = this.open.pop();
      if (!closed)
        failSyntax("This {{end}} has no {{if}} before it.", outer, [replaceFix("Remove it", outer, "")]);
      closed.phrase.to = outer.to;
    } while (closed.chained);
  }
}

export function readProse(source: string, from: number, to: number): Prose {
  const text = source.slice(from, to);
  if (!SPECIAL.test(text)) return { from, to, parts: text ? [{ kind: "words", text, from, to }] : [] };
  return { from, to, parts: new ProseReader(source).read(from, to) };
}

/** Reads text that stands outside a script, such as a translation. */
export function parseProse(text: string): { parts: ProsePart[]; problems: Problem[] } {
  const prose = attempt(() => readProse(text, 0, text.length));
  return prose instanceof Unreadable
    ? { parts: [], problems: [prose.problem] }
    : { parts: prose.parts, problems: [] };
}
