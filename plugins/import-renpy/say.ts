import { NAME, STRING } from "./lines.ts";
import type { Line } from "./lines.ts";
import { scriptStrings } from "./strings.ts";

export interface Say {
  /** A character's variable, or a name in quotation marks. */
  who?: string;
  /** As written: "happy", "-hat", "@". */
  attributes: string[];
  /** One for each paragraph of a monologue. */
  texts: string[];
  id?: string;
  argumentList?: string;
  transition?: string;
  waits: boolean;
}

const BRACKETS = String.raw`\((?:"[^"]*"|'[^']*'|\([^()]*\)|[^()"'])*\)`;
const SAY = new RegExp(
  String.raw`^(?:(?<who>${NAME}(?:\.${NAME})*|(?:${STRING})(?=\s))(?<attributes>(?:\s+(?:@|@?-?[\p{L}\p{N}_]+))*)\s*)?(?<what>${STRING})` +
    String.raw`(?:\s*(?:(?<hurries>nointeract)|id\s+(?<id>\S+)|with\s+(?<transition>[\w.]+(?:${BRACKETS})?)|(?<argumentList>${BRACKETS}))){0,4}$`,
  "su",
);
const KEYWORDS = new Set(
  "play queue voice show scene hide image old new jump call return define default pause with stop".split(" "),
);

export function readSay({ text }: Line): Say | undefined {
  const { who, attributes = "", what, hurries, id, transition, argumentList } = SAY.exec(text)?.groups ?? {};
  if (!what || KEYWORDS.has(who ?? "")) return undefined;
  return {
    who,
    attributes: attributes.match(/@|[^\s@]+/g) ?? [],
    texts: scriptStrings(what),
    id,
    argumentList,
    transition,
    waits: !hurries,
  };
}
