import { ifConvertible, joinStrings } from "#importing";
import type { Origin, Text, TextPart } from "#importing";
import type { Store } from "./python/store.ts";
import { plain, stringOf } from "./python/terms.ts";
import type { Term } from "./python/terms.ts";

const PIECE =
  /(?<doubled>\{\{|\[\[|%%)|\{alt\}.{0,5000}?\{\/alt\}|\{(?<tag>[^{}=]*)(?:=(?<value>[^{}]*))?\}|\[(?<field>(?:[^[\]]|\[[^[\]]*\])+)\]|%\((?<old>\w+)\)[sd]|(?<words>[^{[%]+|.)/gsu;
const FILTERS: Record<string, string> = { u: "upper", l: "lower", c: "cap" };
/** For a pause that lasts until a click. */
const PAUSE_MILLISECONDS = 500;
/** What an absolute `{cps}` is measured against. */
const USUAL_CHARACTERS_A_SECOND = 40;
/** These change nothing that a player of this engine would see. */
const HARMLESS = /^(\/?(noalt|rb|plain)|nw|fast|done|clear|#.*|\/.*)$/;

function show(term: Term, filters: string[]): Text {
  if (term.kind === "either")
    return [{ kind: "if", when: term.when, yes: show(term.yes, filters), no: show(term.no, filters) }];
  const words = filters.length === 0 ? stringOf(term) : undefined;
  return [words ?? { kind: "insert", value: plain(term), filters }];
}

function pause(seconds: string | undefined): TextPart {
  return { kind: "mark", mark: "pause", amount: Math.round(Number(seconds) * 1000) || PAUSE_MILLISECONDS };
}

function speed(value = ""): TextPart {
  const factor = value.startsWith("*") ? Number(value.slice(1)) : Number(value) / USUAL_CHARACTERS_A_SECOND;
  return { kind: "mark", mark: "speed", amount: Math.round(factor * 100) / 100 || 1 };
}

/** Reads text tags and interpolation. */
export class TextReader {
  /** The tags that were left out. Their words stay. */
  readonly dropped = new Set<string>();
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  read(source: string, origin: Origin): Text {
    const parts = [...source.matchAll(PIECE)].flatMap(({ groups = {} }): Text => {
      const { doubled, tag, value, field, old, words } = groups;
      if (tag !== undefined) return this.tag(tag, value);
      if (field ?? old) return this.field((field ?? old)!, origin);
      return (doubled?.[0] ?? words ?? "")
        .split(/(\n)/)
        .map((piece) => (piece === "\n" ? { kind: "mark", mark: "br" } : piece));
    });
    return joinStrings(parts);
  }

  private tag(name: string, value: string | undefined): Text {
    switch (name) {
      case "b":
      case "/b":
      case "i":
      case "/i":
        return [{ kind: "mark", mark: name }];
      case "w":
        return [pause(value)];
      case "p":
        return [pause(value), { kind: "mark", mark: "br" }];
      case "cps":
        return [speed(value)];
      case "/cps":
        return [{ kind: "mark", mark: "/speed" }];
      case "space":
        return [" "];
      case "rt":
        return ["("];
      case "/rt":
        return [")"];
      default:
        if (!HARMLESS.test(name)) this.dropped.add(`{${name}}`);
        return [];
    }
  }

  private field(field: string, origin: Origin): Text {
    const [, source = "", flags = ""] = /^(.*?)(?:!([a-z]+))?$/s.exec(field)!;
    const filters = flags.split("").flatMap((flag) => FILTERS[flag] ?? []);
    const shown = ifConvertible(() => show(this.store.term(source), filters));
    const lost = { ...origin, construct: "[…]", source: `[${field}]` };
    return shown ?? [{ kind: "insert", value: { kind: "unconverted", origin: lost } }];
  }
}
