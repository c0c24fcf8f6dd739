import { escapeUTF8 } from "entities";
import { DomUtils, parseDocument } from "htmlparser2";
import type { IncomingRow } from "./import.ts";
import type { TranslatorRow } from "./rows.ts";

type Element = ReturnType<typeof DomUtils.findAll>[number];

/** Values and markup, which a translator's tool then guards. A plural has words in it, and stays text. */
const CODE = /(\{\{[^{}"]*\}\}|\[(?:\/?[ib]|br|\/speed|(?:pause|speed) [\d.]+)\])/;
const STATES = { new: "new", stale: "needs-review-translation", done: "translated" };

/** Codes are numbered by their place in the source, so that a tool can pair them. */
function inline(text: string, source: string): string {
  const codes = source.split(CODE).filter((_, index) => index % 2 === 1);
  const pieces = text.split(CODE).map((piece, index) => {
    const number = index % 2 === 1 ? codes.indexOf(piece) : -1;
    if (number < 0) return escapeUTF8(piece);
    codes[number] = "";
    return `<ph id="${number + 1}">${escapeUTF8(piece)}</ph>`;
  });
  return pieces.join("");
}

function unitOf({ id, source, translation, status, speaker, context, earlierSource }: TranslatorRow): string {
  const notes = [
    speaker && `Speaker: ${speaker}`,
    context,
    earlierSource && `Translated from: ${earlierSource}`,
  ];
  return [
    `      <trans-unit id="${escapeUTF8(id)}" xml:space="preserve">`,
    `        <source>${inline(source, source)}</source>`,
    `        <target state="${STATES[status]}">${inline(translation, source)}</target>`,
    ...notes.filter(Boolean).map((note) => `        <note>${escapeUTF8(note)}</note>`),
    "      </trans-unit>",
  ].join("\n");
}

/** XLIFF 1.2, which every translation tool reads. */
export function writeXliff(rows: readonly TranslatorRow[], from: string, to: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="story" datatype="plaintext" source-language="${escapeUTF8(from)}" target-language="${to}">
    <body>
${rows.map(unitOf).join("\n")}
    </body>
  </file>
</xliff>
`;
}

function nameOf({ name }: Element): string {
  return name.slice(name.indexOf(":") + 1);
}

function childOf(parent: Element, name: string): Element | undefined {
  return parent.children.filter((child) => "attribs" in child).find((child) => nameOf(child) === name);
}

/** A code that is an empty element names its text in an attribute, or in its unit's original data. */
function textOf(element: Element | undefined, unit: Element): string {
  const pieces = element?.children.map((child) => {
    if (!("attribs" in child)) return DomUtils.textContent(child);
    if (child.children.length > 0) return textOf(child, unit);
    const { dataRef, equiv, disp, "equiv-text": equivalent } = child.attribs;
    const data = DomUtils.findOne(
      (other) => nameOf(other) === "data" && other.attribs.id === dataRef,
      unit.children,
    );
    return data ? DomUtils.textContent(data) : (equivalent ?? equiv ?? disp ?? "");
  });
  return pieces?.join("") ?? "";
}

function readUnit(unit: Element): IncomingRow {
  const segments = DomUtils.findAll((child) => /^(segment|ignorable)$/.test(nameOf(child)), unit.children);
  const parts = segments.length > 0 ? segments : [unit];
  const joined = (pick: (part: Element) => Element | undefined): string =>
    parts
      .map((part) => textOf(pick(part), unit))
      .join("")
      .trim()
      .replaceAll("\n", "[br]");
  const hasTarget = parts.some((part) => childOf(part, "target"));
  const gap = (part: Element): Element | undefined =>
    hasTarget && nameOf(part) === "ignorable" ? childOf(part, "source") : undefined;
  const state = childOf(unit, "target")?.attribs.state ?? segments[0]?.attribs.state ?? "";
  return {
    id: unit.attribs.id ?? "",
    source: joined((part) => childOf(part, "source")),
    translation: joined((part) => childOf(part, "target") ?? gap(part)),
    isChecked: /^(translated|reviewed|signed-off|final)$/.test(state),
  };
}

/** Reads XLIFF 1.2 or 2. */
export function readXliff(text: string): { rows: IncomingRow[]; language?: string } {
  if (!/<\/(\w+:)?xliff\s*>/.test(text)) throw new Error("It is not XLIFF, or its end is cut off.");
  const elements = DomUtils.findAll(() => true, parseDocument(text, { xmlMode: true }).children);
  return {
    rows: elements.filter((element) => /^(trans-)?unit$/.test(nameOf(element))).map(readUnit),
    language: elements
      .slice(0, 2)
      .map(({ attribs }) => attribs["target-language"] ?? attribs.trgLang)
      .find(Boolean),
  };
}
