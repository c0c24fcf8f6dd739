import { decodeHTMLStrict } from "entities";
import type { Excerpt, Wording } from "#importing";

const SYNTAX = [
  // The names of Twine's own passages, and a passage's place.
  /\b(?:Story|Passage)[A-Z]\w+|"(?:position|size)":/,
  // A sound's id and file.
  /<<(?:cache)?audio(?:\s+"[\w/.-]+")+/,
  // The names of macros, hooks and elements.
  /<<\/?[\w-]+|\([\w-]+:|[|?][\w-]+(?=[>),])|[<(][\w-]+\||<\/?[A-Za-z][\w-]*/,
  // The names of attributes, and the values of those that are about looks.
  /\b(?:class|id|style|src|align|color|face|size|target|type|rel)=(?:"[^"]*"|'[^']*')|\b[\w-]+=(?=["'\d])/,
  // A style, a selector and a method.
  /@@(?:[\w-]+:[^;@|]+;|[.#][\w.#-]+;)+|["'][.#][\w-]+["']|\.\w+(?=\()/,
];

const KEYWORDS = `s to into it its is isnot not in of and or eq neq lt lte gt gte def ndef does contain contains true false
  null undefined if else bind visits visit visited turns time length last random float either previous passage tags
  has min max math state variables temporary setup args loop play stop pause fadein fadeout checked autocheck
  autofocus autoselect selected transition t8n bold italic script stylesheet startup init widget widgets`;

export function wordingOf(parts: Excerpt[]): Wording {
  return {
    parts: parts.map(({ file, line, text }) => ({ file, line, text: decodeHTMLStrict(text) })),
    syntax: new RegExp(SYNTAX.map(({ source }) => source).join("|"), "g"),
    keywords: KEYWORDS,
  };
}
