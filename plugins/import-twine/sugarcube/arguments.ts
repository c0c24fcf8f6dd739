import type { Origin } from "#importing";
import { UNKNOWN, uses, value } from "../markup/code.ts";
import type { Code } from "../markup/code.ts";
import type { Piece } from "../markup/pieces.ts";
import { splitLink } from "../markup/reader.ts";
import { readEffects, readExpression } from "./script.ts";

export interface LinkMarkup {
  text: Code;
  target: Code;
  setter: Piece[];
}

/** `[[text|target][setter]]`. The setter may hold brackets of its own. */
export const LINK =
  /\[\[(?!\[)((?:[^\]\n]|\](?![[\]])){1,2000})\](?:\[((?:[^[\]]|\[[^[\]]*\]){0,2000})\])?\]/y;
const ARGUMENT = new RegExp(
  `${LINK.source}|\`([^\`]*)\`|("(?:\\\\.|[^"\\\\])*"|'(?:\\\\.|[^'\\\\])*')|(\\S+)`,
  "g",
);
const COMPUTED = /^\s*(?:[$_]\p{L}|setup\.|["'].*["']\s*\+|\w+\(.*\)\s*$)/u;

/** A part of a link is an expression if it reads as one, and plain words if not. */
function linkPart(text: string): Code {
  const code = COMPUTED.test(text) ? readExpression(text) : UNKNOWN;
  return uses(code, "unknown") ? value(text) : code;
}

export function readLinkMarkup(inside: string, setter: string | undefined, origin: Origin): LinkMarkup {
  const { text, target } = splitLink(inside);
  return {
    text: linkPart(text),
    target: linkPart(target),
    setter: setter ? readEffects(setter, origin) : [],
  };
}

/** Arguments are parted by spaces. A link among them counts as its text and its target. */
export function readArguments(source: string, origin: Origin): Code[] {
  return [...source.matchAll(ARGUMENT)].flatMap(([, link, , inTicks, quoted, bare = ""]) => {
    if (link !== undefined) {
      const { text, target } = readLinkMarkup(link, undefined, origin);
      return [text, target];
    }
    const isCode = /^(?:[$_].|setup\.|-?\.?\d[\d.]*$|(?:true|false|null)$)/.test(bare);
    const expression = inTicks ?? quoted ?? (isCode ? bare : undefined);
    return expression === undefined ? value(bare) : readExpression(expression);
  });
}
