import { foldName } from "#schemas";
import type { Range } from "#schemas";
import { readFormula } from "./formula.ts";
import { failSyntax } from "./problem.ts";
import { findInCode, isSpace, trimRange, wordAt } from "./scan.ts";
import { skipQuoted } from "./tokens.ts";
import type { Modifier } from "./tree.ts";

/** Most lines have no modifiers and no body. They share this, which spares a long story 100,000 arrays. */
export const NONE: readonly never[] = [];

const IF = /^@if(?![\p{L}\p{M}\p{N}_])/iu;

export interface TailOptions {
  /** The line holds an expression, so quotation marks hide an "@". */
  isCode?: boolean;
  /** Given for an option, which may have these kinds and `@locked`. */
  kinds?: ReadonlySet<string>;
}

function startsCondition(source: string, at: number): boolean {
  return IF.test(source.slice(at, at + 5));
}

/** The offsets of each "@" that follows a space and is outside braces. */
function findSigns(source: string, { from, to }: Range, isCode: boolean): number[] {
  const signs: number[] = [];
  let inCode = isCode;
  let index = from;
  while (index < to) {
    const character = source[index];
    if (character === "\\") {
      index += 2;
    } else if (character === '"' && inCode) {
      index = skipQuoted(source, index, to);
    } else if (character === "{" && source[index + 1] === "{") {
      const close = findInCode(source, "}}", index + 2, to);
      index = close < 0 ? to : close + 2;
    } else {
      if (character === "@" && isSpace(source[index - 1])) {
        signs.push(index);
        inCode ||= startsCondition(source, index);
      }
      index++;
    }
  }
  return signs;
}

function readModifier(source: string, range: Range, kinds?: ReadonlySet<string>): Modifier | undefined {
  if (startsCondition(source, range.from)) {
    if (range.to === range.from + 3) failSyntax("This @if has no condition.", range);
    return {
      kind: "if",
      when: readFormula(source, range.from + 3, range.to),
      from: range.from,
      to: range.to,
    };
  }
  const name = wordAt(source, { from: range.from + 1, to: range.to });
  const folded = foldName(name.text);
  if (folded === "once" || (kinds && folded === "locked")) return { kind: folded, ...range };
  return kinds?.has(folded) ? { kind: "kind", name, ...range } : undefined;
}

/** Parts a line into its modifiers and the offset where the text before them ends. */
export function readTail(
  source: string,
  range: Range,
  options: TailOptions,
): { to: number; modifiers: readonly Modifier[] } {
  let to = range.to;
  if (!source.slice(range.from, to).includes("@")) return { to, modifiers: NONE };

  const modifiers: Modifier[] = [];
  const signs = findSigns(source, range, options.isCode ?? false);
  for (let from = signs.pop(); from !== undefined; from = signs.pop()) {
    const modifier = readModifier(source, { from, to }, options.kinds);
    if (!modifier) {
      if (signs.some((sign) => startsCondition(source, sign))) {
        failSyntax(`"${source.slice(from, to)}" cannot follow a condition here.`, { from, to });
      }
      break;
    }
    modifiers.push(modifier);
    to = trimRange(source, range.from, from).to;
  }
  return { to, modifiers: modifiers.reverse() };
}
