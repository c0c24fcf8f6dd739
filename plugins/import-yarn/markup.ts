import { binary, joinStrings, literal } from "#importing";
import type { Expression, Text, TextPart } from "#importing";
import { SLOT } from "./scan.ts";

const VALUE = String.raw`"(?:[^"\\]|\\.)*"|[^\s[\]/"]+`;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const PIECE = new RegExp(
  String.raw`\\(?<escaped>[\\<>{}#/[\]:])` +
    String.raw`|\[nomarkup\](?<raw>.{0,5000}?)\[/nomarkup\]` +
    String.raw`|\[\s*(?<closes>/)\s*(?<closed>${NAME})?\s*\]` +
    String.raw`|\[\s*(?<inside>(?<name>${NAME})(?:\s*=\s*(?:${VALUE}))?(?:\s+${NAME}\s*=\s*(?:${VALUE}))*)\s*(?<alone>/)?\s*\](?<space> ?)` +
    String.raw`|<(?<tag>/?[bi]|br)\s*/?>|(?<slot>${SLOT})|[^\\[<${SLOT}]+|.`,
  "gu",
);
const CLOSER = new RegExp(String.raw`\[\s*/\s*(${NAME})?\s*\]`, "gu");
const PROPERTY = new RegExp(String.raw`(${NAME})\s*=\s*(${VALUE})`, "gu");
const CATEGORIES = new Set(["zero", "one", "two", "few", "many", "other"]);

/** Reads one line's markup. */
class MarkupReader {
  readonly parts: Text = [];
  private readonly values: Expression[];
  private readonly dropped: Set<string>;
  /** Where each name is last closed. "[/]" has the empty name. */
  private readonly lastClosers = new Map<string, number>();
  private readonly open = new Set<"b" | "i">();

  constructor(values: Expression[], dropped: Set<string>) {
    this.values = values;
    this.dropped = dropped;
  }

  read(text: string): void {
    for (const { 1: name = "", index } of text.matchAll(CLOSER)) this.lastClosers.set(name, index);
    for (const { 0: whole, index, groups = {} } of text.matchAll(PIECE)) {
      const { escaped, raw, closes, closed, name, inside = "", alone, space = "", tag, slot } = groups;
      if (slot) this.parts.push(this.insert());
      else if (raw !== undefined) this.parts.push(...this.plain(raw));
      else if (tag) this.mark(tag);
      else if (closes) for (const style of closed ? [closed] : [...this.open]) this.mark(`/${style}`);
      else if (!name) this.parts.push(escaped ?? whole);
      else if (alone) this.marker(name, inside, space, index === 0 || text[index - 1] === " ");
      else if (this.startsSpan(name, index)) this.passOver(inside, space);
      // As in "[sighs]": nothing closes it, so it is no markup.
      else this.parts.push(...this.plain(whole));
    }
  }

  private insert(): TextPart {
    return { kind: "insert", value: this.values.shift()! };
  }

  private plain(text: string): Text {
    return text.split(SLOT).flatMap((words, index) => (index === 0 ? [words] : [this.insert(), words]));
  }

  private mark(name: string): void {
    if (name === "b" || name === "i") this.open.add(name);
    else if (name === "/b" || name === "/i") this.open.delete(name === "/b" ? "b" : "i");
    else if (name !== "br") return;
    this.parts.push({ kind: "mark", mark: name });
  }

  private passOver(inside: string, space: string): void {
    this.values.splice(0, inside.split(SLOT).length - 1);
    this.parts.push(space);
  }

  private startsSpan(name: string, index: number): boolean {
    const isClosed = [name, ""].some((closer) => (this.lastClosers.get(closer) ?? -1) > index);
    if (name === "b" || name === "i") this.mark(name);
    else if (isClosed) this.dropped.add(`[${name}]`);
    else return false;
    return true;
  }

  private properties(inside: string): Map<string, Text> {
    const entries = [...inside.matchAll(PROPERTY)].map(([, key = "", value = ""]) => {
      const bare = value.replace(/^"(.*)"$/, "$1").replaceAll(/\\([^%])/g, "$1");
      return [key, joinStrings(this.plain(bare))] as const;
    });
    return new Map(entries);
  }

  private marker(name: string, inside: string, space: string, followsSpace: boolean): void {
    const properties = this.properties(inside);
    const subject = subjectOf(properties.get("value"));
    properties.delete("value");
    if (subject && name === "select") return void this.parts.push(...select(subject, properties), space);
    if (subject && (name === "plural" || name === "ordinal"))
      return void this.parts.push(...counted(name, subject, properties), space);

    const amount = Number(name === "pause" ? (properties.get(name)?.[0] ?? 1000) : NaN);
    if (amount >= 0) this.parts.push({ kind: "mark", mark: "pause", amount });
    else if (name === "br") this.mark(name);
    else this.dropped.add(`[${name}/]`);
    if (!followsSpace) this.parts.push(space);
  }
}

function subjectOf([part]: Text = []): Expression | undefined {
  if (typeof part === "string") return literal(Number.isNaN(Number(part)) ? part : Number(part));
  return part?.kind === "insert" ? part.value : undefined;
}

/** "%" stands for the value, unless it has a backslash. */
function piecesOf(words: string): string[] {
  return words.split(/(?<!\\)%/).map((piece) => piece.replaceAll("\\%", "%"));
}

function select(subject: Expression, phrases: Map<string, Text>): Text {
  const fill = (part: TextPart): Text =>
    typeof part === "string"
      ? piecesOf(part).flatMap((piece, index): Text =>
          index ? [{ kind: "insert", value: subject }, piece] : [piece],
        )
      : [part];
  return [...phrases].reduceRight((no: Text, [key, phrase]): Text => {
    const value = /^(true|false)$/i.test(key) ? key.toLowerCase() === "true" : key;
    return [{ kind: "if", when: binary("==", subject, literal(value)), yes: phrase.flatMap(fill), no }];
  }, []);
}

function counted(filter: string, subject: Expression, phrases: Map<string, Text>): Text {
  const forms = [...phrases]
    .filter(([category]) => CATEGORIES.has(category))
    .map(([category, phrase]) => {
      // A value inside a phrase is, in practice, the number itself.
      const words = phrase.map((part) => (typeof part === "string" ? part : "%")).join("");
      const pieces = piecesOf(words).map((piece) => piece.replaceAll(/["#\\]/g, "\\$&"));
      return `${category} "${pieces.join("#")}"`;
    });
  if (!phrases.has("other")) forms.push(forms.at(-1)?.replace(/^\w+/, "other") ?? 'other "#"');
  return [{ kind: "insert", value: subject, filters: [`${filter} ${forms.join(" ")}`] }];
}

/** `values` fill the text's slots in order. Markup that has no counterpart is added to `dropped`; its words stay. */
export function readMarkup(text: string, values: Expression[], dropped: Set<string>): Text {
  const reader = new MarkupReader([...values], dropped);
  reader.read(text);
  return joinStrings(reader.parts);
}
